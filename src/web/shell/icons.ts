import { sketch } from './dom.ts';

const HEART = 'M12 21C5 16 2 12 2.3 8.2 2.8 3 10 2.3 12 7.6 14 2 21.4 3 21.7 8.4 22 12 18 16.5 12 21';

/** Each in a box of 24. */
const ICONS = {
  menu: 'M4.5 6.6 19.6 6.3M4.4 12.1l15.1.1M4.6 17.7l14.8-.2',
  pause: 'M8.5 5 8.2 19M15.6 5l.2 14',
  restart: 'M5.5 9C9 1 20.5 5 19.5 13S6.5 22 4.8 14.5M4.5 4l.6 5.5 5.4-.8',
  sound: 'M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9q2 3 0 6m3-8.5q4 5.5 0 11',
  muted: 'M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5l5 5.2m0-5.4-5 5.4',
  coin: 'M12.5 3C3 3 3 21 12 21S21 3.4 11.5 3.2M12 8.5v7',
  clock: 'M12.5 5C2 5 2 21.5 12 21.5S22 5.4 11.5 5.2M12 9v4.5l3 2M9.5 2h5',
  ink: 'M12 2.5C9 8 5.5 11 5.5 15.2 5.5 23 18.5 23 18.5 15.2 18.5 11 15 8 12 2.5',
  flag: 'M6 22 6.3 3c5-2 8 3 13 1l-.4 9c-5 2-8-3-12.7-1',
  heart: HEART,
  hollow: HEART,
  key: 'M12 9.5C10 3 2 4.5 2 12s8 9 10 2.5h3.5v4H19v-4h3.5v-5zM6.5 11.8v.4',
  tick: 'm4 13 5.5 6Q14 10 21 4',
};

export const icon = (name: keyof typeof ICONS): SVGElement =>
  sketch('0 0 24 24', { d: ICONS[name], class: `icon-${name}` });
