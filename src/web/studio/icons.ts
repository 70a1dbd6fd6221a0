import { COLORS } from '../../canvas/index.ts';
import { sketch } from '../shell/dom.ts';

const WATER = '#8ecae6';

/** Each in a box of 24: its parts from back to front, each a line and perhaps a wash. */
const ICONS = {
  games: [
    ['M3 19.5 3.2 5h6l2 2.6 9-.2V11', COLORS.wood],
    ['M3 19.5 6.4 11l16-.3-3 8.8z', COLORS.skin],
  ],
  save: [['M12 3.5V15m-5-4.6 5 5 5-5.2M4 15.5l.2 4.8 15.7-.2.1-4.8']],
  undo: [['M8.5 4.5 3.6 9.4l5.2 4.4M4 9.4h9.5c9 0 9 10.4 0 10.4H9']],
  redo: [['m15.5 4.5 4.9 4.9-5.2 4.4M20 9.4h-9.5c-9 0-9 10.4 0 10.4H15']],
  pen: [['m3.5 20.5 1.4-6L16.5 3l4.6 4.6L9.5 19z', COLORS.grip], ['m4.9 14.5 4.6 4.5M14 5.6l4.5 4.5M3.5 20.5l2-2']],
  eraser: [['M3 15 14 4l7.5 7-9 9H8z', COLORS.white], ['m8 10 6-6 7.5 7-6 6z', '#f082be'], ['M12 20h9']],
  marker: [
    ['M12 22C8 17 5 13.5 5 9.5c0-9.4 14-9.4 14 0 0 4-3 7.5-7 12.5z', COLORS.jelly],
    ['M12 7c-3.3 0-3.3 5 0 5s3.3-5 0-5', COLORS.white],
  ],
  hand: [
    [
      'M8 14V6c0-2 3-2 3 0V4c0-2 3-2 3 0v1.5c0-2 3-2 3 0V8c0-2 3-2 3 0v6c0 5-2 7.5-6 7.5S8 19 3.5 13.5c-1-2 1.5-3 4.5.5z',
      COLORS.skin,
    ],
    ['M11 6v5m3-5.5V11m3-3v3.5'],
  ],
  still: [['M6 3h12M6 21h12M7.5 3c0 10 9 8 9 18m0-18c0 10-9 8-9 18'], ['M9 20.5 12 17l3 3.5z', COLORS.ink]],
  page: [['M3.5 9V4.2L9 4m6 0h5.5v5m0 6v5H15M9 20H3.6v-5M7.5 15l3-5 2.5 3.5 1.5-2 2 3.5']],
  help: [['M7.5 8C8 1.5 21 4 14.5 11c-2 1.5-2.5 2-2.5 4.4M12 19.6l.1.3']],
  bin: [['M4 6.5h16M9 6V3.5h6V6M6 7l1 13.5h10L18 7m-8 4v6m4-6v6']],
  triangle: [['M2.5 20Q6.5 11 12 3.5 17.5 11 21.5 20z', COLORS.hero], ['M10 14v.8m4-.8v.8']],
  runner: [
    ['M7.5 8.5 14 1.5l2.5 7z', COLORS.skin],
    ['M7.5 8.5h9v10h-9z', COLORS.hero],
    ['M11 12v.8m3-.8v.8m-4 6-1.5 3.5m5.5-3.5 1.5 3.5'],
  ],
  goal: [['M6.3 3c5-2 8 3 13 1l-.4 9c-5 2-8-3-12.7-1z', COLORS.flag], ['M6 22 6.3 2']],
  checkpoint: [['m7.2 4 12 4.5-12 4.5z', COLORS.reached], ['M7 22 7.2 2.5']],
  coin: [['M12 4C2.5 4 2.5 20 12 20s9.5-16 0-16z', COLORS.grip], ['M12 9v6']],
  enemy: [['M3.5 19C2 2 22 2 20.5 19z', COLORS.enemy], ['M9.5 12v1m5-1v1M7 19v2m10-2v2']],
  spiky: [['M4 20 2 9l4.5 1.5L7 4l3.5 4L12 2l2 6 3.5-4 .3 6.5L22 9l-2 11z', COLORS.steel], ['M9.5 14v1m5-1v1']],
  flier: [
    ['M8 13C3 13 1 9 1.5 5 5 5 8 8 9 10m7 3c5 0 7-4 6.5-8C19 5 16 8 15 10', COLORS.white],
    ['M12 8c-8 0-8 12 0 12s8-12 0-12z', COLORS.enemy],
    ['M10 13v1m4-1v1'],
  ],
  crate: [['M4 4.2 20 4l-.2 16H4.2z', COLORS.wood], ['m4 4.2 15.8 15.8M20 4 4.2 20']],
  rope: [['M5 3h14M12 3c-4 6 4 9 0 15'], ['m12 17.5-2.5 4.5h5z', COLORS.wood]],
  lift: [['M3 9.5h18v5H3z', COLORS.steel], ['m9 5 3-3 3 3M9 19l3 3 3-3']],
  levels: [
    ['M8 7.5V4l13.5-.2-.2 11H18', COLORS.white],
    ['M2.5 8h15l.2 12H2.6z', COLORS.white],
    ['m3 17 4.5-3.5 3.5 3 3-2 3.5 2'],
  ],
  more: [
    [
      'M4.5 12h.3m7-.1h.3m7 .1h.3M3.6 12c0-2 2.4-2 2.4 0s-2.4 2-2.4 0m7.2 0c0-2 2.4-2 2.4 0s-2.4 2-2.4 0m7.2 0c0-2 2.4-2 2.4 0s-2.4 2-2.4 0',
    ],
  ],
  fill: [
    ['M10 3.5 18.5 12 11 19.5 3 11.5z', COLORS.white],
    ['M3.5 12h15L11 19.5z', WATER],
    ['M21 15c-3 5 3 5 0 0', WATER],
  ],
  lasso: [['M7 14.5C-1 11 4 3.5 13 3.5s12 11-2 11.6c-6 .3-6-3-3.4-2.6 3 .6 1.4 7-3 8.5']],
  hero: [['m12 2.5 2.9 6.3 6.6.7-5 4.6 1.5 6.9-6-3.6-6 3.6 1.5-6.9-5-4.6 6.6-.7z', COLORS.grip]],
  roles: [
    ['M3 4h18l-.2 12.5H11L6 21v-4.5H3.2z', COLORS.white],
    ['M9.8 8.3c.3-2.6 5.6-1.8 3 1-.7.6-.8.9-.8 1.6m0 2.6v.2'],
  ],
  settings: [
    ['M3.5 7h17m-17 10h17'],
    ['M8 4.3c-3.6 0-3.6 5.4 0 5.4s3.6-5.4 0-5.4m8 10c-3.6 0-3.6 5.4 0 5.4s3.6-5.4 0-5.4', COLORS.grip],
  ],
  copy: [['M8 7.5V3.5h12.5V16H17'], ['M3.5 8H16l.2 12.5H3.6z', COLORS.white]],
  paste: [
    ['M5 5h14l.2 16H5.1z', COLORS.wood],
    ['M8.5 3h7v4.5h-7z', COLORS.white],
  ],
  check: [['M10 3C.7 3 .7 17 10 17s9.3-14 0-14z', COLORS.white], ['m15.5 15.5 5.5 5.5M6.8 10l2.4 2.6 4-5.2']],
  showMe: [['M3 20c5 0 2-7 7-7m3 0c3 0 3-3 5-3'], ['M18 2.5 23 5l-5 2.5', COLORS.flag], ['M18 10V2.5']],
  share: [['M2.5 11.5 21.5 3l-5 18-5.5-6.5z', COLORS.white], ['M21.5 3 11 14.5V20l2.5-2.5']],
  earlier: [['M12 19V5m-6 6 6-6 6 6']],
  later: [['M12 5v14m-6-6 6 6 6-6']],
  body: [['M4 15 7 5.5 16 4l5 8-5 8-8 .5z', COLORS.steel]],
  water: [['M2.5 9q2.5-4 5 0t4.7 0 4.7 0 4.6 0v11H2.6z', WATER]],
  door: [['M6 21.5V8c0-7 12-7 12 0v13.5z', COLORS.wood], ['M14.5 13v.6']],
  key: [['M7 8c-5.5 0-5.5 8 0 8s5.5-8 0-8z', COLORS.grip], ['M11 12h11v4m-4-4v3']],
  platform: [['M2.5 9.5h19v5.5h-19z', COLORS.wood]],
  spring: [['M5 4h14M7 4l10 4-10 4 10 4-10 4M5 20h14']],
  pin: [['M12 5c-9.3 0-9.3 14 0 14s9.3-14 0-14z', COLORS.steel], ['M12 11.6v.8']],
  switch: [
    ['M7 16.5V11h10v5.5', COLORS.flag],
    ['M3 16.5h18V20H3z', COLORS.steel],
  ],
  ladder: [['M7 2.5v19m10-19v19M7 7h10M7 12h10M7 17h10']],
  wind: [['M2.5 9H15c5 0 4-7 0-5M2.5 13H19c4.5 0 4 7-.5 5M5 17h6']],
  planet: [['M12 5c-9.3 0-9.3 14 0 14s9.3-14 0-14z', COLORS.hero], ['M5 11c-10 8 24 2 16-4']],
  exit: [['M4 21.5V8c0-7 12-7 12 0v13.5z', COLORS.white], ['M10 14h12m-3.5-3.5L22 14l-3.5 3.5']],
  heart: [['M12 20.5C-3 10 7-1 12 8c5-9 15 2 0 12.5z', COLORS.flag]],
  sign: [['M3.5 4h17v10h-17z', COLORS.wood], ['M12 14v7.5M7 7.5h10m-10 3h6']],
  background: [['m4 17 5-8 3.5 5 2.5-3 5 6z']],
  solid: [['M4 15c4-8 7 2 16-6']],
  rock: [['m5 17 2-8 6-3 6 5-1 6zm8-11-1 6 6 5']],
  ice: [['M12 5v14M6 8.5l12 7m0-7-12 7']],
  bouncy: [['M4 9c3 1 4 5 5 9 1-8 4-12 10-12m-3-2.5L19.5 6 17 9.5']],
  sticky: [['M5 7h14c0 7-3 8-3 3 0 12-5 12-5 1 0 4-6 4-6-4z']],
  hazard: [['m4 16 3-8 2.5 8L12 7l2.5 9L17 8l3 8']],
  oneway: [['M4 13h4m8 0h4m-8 6V6M8.5 9 12 5.5 15.5 9']],
} satisfies Record<string, [line: string, wash?: string][]>;

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): SVGElement =>
  sketch('0 0 24 24', ...ICONS[name].map(([d, fill = 'none']: string[]) => ({ d, fill })));
