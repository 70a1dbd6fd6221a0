// Small drawings that use what tools write and the renderer lacks. Each is 120 × 80 px, unless it gives its own root.
import { png } from './pictures.js';

const BAR = 'x="30" y="30" width="50" height="16"';
const bar = (more = '') => `<rect ${BAR} ${more}/>`;
const styled = (css, content = bar('class="a"')) => `<style>${css}</style>${content}`;
const HEAD = '<path d="M0 0L6 3L0 6Z" fill="context-stroke"/>';
const head = (more, content = HEAD) =>
  `<marker id="m" markerWidth="4" markerHeight="4" viewBox="0 0 6 6" refX="1" refY="3" ${more}>${content}</marker>`;
const LINE = 'd="M30 50L60 30L90 45" fill="none" stroke-width="4"';
const DISC = '<circle cx="60" cy="40" r="25" fill="#123"/>';
const PAGE = 'width="120" height="80"';
const FIXED = 'fill="none" stroke="#00f" stroke-width="4" vector-effect="non-scaling-stroke"';
const root = (attributes, content) => `<svg xmlns="http://www.w3.org/2000/svg" ${PAGE} ${attributes}>${content}</svg>`;
const swatches = (colors) =>
  colors.map((fill, i) => `<rect x="${10 * i}" width="10" height="80" style="fill:${fill}"/>`).join('');

const CASES = {
  'an alpha mask, inline': `<mask id="m" style="mask-type:alpha">${DISC}</mask><rect ${PAGE} mask="url(#m)"/>`,
  'an alpha mask, by a rule': styled(
    'mask{mask-type:alpha} rect{mask:url("#m")}',
    `<mask id="m">${DISC}</mask><rect ${PAGE}/>`,
  ),
  'an alpha mask, with a faded shape far off the page': `<mask id="m" mask-type="alpha">${DISC}</mask><rect ${PAGE} mask="url(#m)"/><circle cx="9000" r="1" opacity=".9"/>`,
  'mask-mode': `<mask id="m">${DISC}</mask><rect ${PAGE} style="mask-image:url(#m);mask-mode:alpha"/>`,
  'a missing filter and clip': `${bar('filter="url(#no)"')}<circle cx="20" cy="60" r="9" clip-path="url(#no)"/>`,
  'two clips with one id': `<clipPath id="c">${DISC}</clipPath><clipPath id="c">${bar()}</clipPath><rect ${PAGE} clip-path="url(#c)"/>`,
  'transform-origin as an attribute': bar('transform="rotate(30)" transform-origin="55 38"'),
  'transform-origin in keywords, under a viewBox': root(
    'viewBox="10 10 240 160"',
    bar('transform="rotate(-40) scale(.8)" style="transform-origin:top right;transform-origin:center"'),
  ),
  'transform-origin with its keywords swapped': bar('transform="scale(.6)" style="transform-origin:bottom right"'),
  'transform-origin in units': bar(
    'font-size="20" style="transform:rotate(.1turn);transform-origin:2em calc(25% + 5mm)"',
  ),
  'transform-origin on a gradient': `<linearGradient id="g" gradientUnits="userSpaceOnUse" gradientTransform="rotate(90)" transform-origin="60 40"><stop offset=".3" stop-color="red"/><stop offset=".7" stop-color="blue"/></linearGradient>${bar('fill="url(#g)"')}`,
  'transform-origin in a clip': `<clipPath id="c">${bar('transform="rotate(60)" transform-origin="center"')}</clipPath><rect ${PAGE} clip-path="url(#c)"/>`,
  'fill-box on a curve':
    '<path d="M20 50Q60-20 90 50Z" style="transform-box:fill-box;transform-origin:50% 50%;transform:rotate(150deg)"/>',
  'fill-box with no origin': bar('transform="rotate(20)" style="transform-box:fill-box"'),
  'fill-box in nested groups': styled(
    'g,rect{transform-box:fill-box;transform-origin:center} g{transform:rotate(30deg)} rect{transform:scale(.7)}',
    `<g>${bar()}<circle cx="90" cy="50" r="8"/></g>`,
  ),
  'fill-box on a clone': `<defs>${bar('id="a"')}</defs><use href="#a" x="10" y="8" style="transform-box:fill-box;transform-origin:center;rotate:70deg"/>`,
  'stroke-box': bar('stroke="red" stroke-width="12" style="transform-box:stroke-box;transform:translate(30%,50%)"'),
  'a CSS transform over the attribute': bar('transform="scale(3)" style="transform:translate(10px,1em) skewX(-20deg)"'),
  'a CSS transform in percent': bar('style="transform:translateX(20%) translateY(-25%)"'),
  'a CSS transform with no units': bar('transform="translate(0 20)" style="transform:translate(30,0)"'),
  'transform: none': bar('transform="translate(0 20)" style="transform:none"'),
  'transforms in space': bar('style="transform:translate3d(5px,9px,0) rotateZ(.2rad) rotateY(50deg) scale3d(1.5,1,1)"'),
  'translate, rotate and scale': styled(
    '.a{scale:50% 1.2;rotate:20deg;translate:30px -9px}',
    bar('class="a" transform="translate(9)"'),
  ),
  'units in the transform attribute': bar('transform="translate(20px, 10px) rotate(10deg)"'),
  'a transform on the root': root('style="transform:rotate(180deg)"', bar()),
  'a transform in a nested svg': `<svg x="20" width="80" height="80" viewBox="0 0 160 160">${bar('style="transform:rotate(90deg);transform-origin:center"')}</svg>`,
  'a fixed stroke under a viewBox': root('viewBox="0 0 12 8"', `<path d="M1 4H11" ${FIXED}/>`),
  'a fixed stroke, dashed, by a rule': styled(
    'path{vector-effect:non-scaling-stroke}',
    '<g stroke="red" stroke-width="3pt" stroke-dasharray="12 6" transform="scale(4) rotate(10)"><path d="M4 6H28"/></g>',
  ),
  'a fixed stroke, stretched': `<rect x="2" y="20" width="8" height="40" ${FIXED.replace('none', 'red')} transform="scale(9 1)"/>`,
  'a fixed stroke, skewed': `<g transform="skewX(35) scale(1 3)"><circle cx="30" cy="13" r="9" ${FIXED}/></g>`,
  'a fixed stroke on a stretched page': root(
    'viewBox="0 0 10 80" preserveAspectRatio="none"',
    `<path d="M1 10V70H9" ${FIXED}/>`,
  ),
  'a fixed stroke in clones': `<defs><path id="a" d="M2 2H12V12" ${FIXED}/></defs><use href="#a" transform="scale(5)"/><use href="#a" x="40" transform="scale(2)"/>`,
  'a fixed stroke in a symbol': `<symbol id="a" viewBox="0 0 10 10"><path d="M2 2H8V8" ${FIXED}/></symbol><use href="#a" width="70" height="70"/>`,
  'vector-effect on a group':
    '<g transform="scale(4)" vector-effect="non-scaling-stroke"><path d="M2 9H28" stroke="red" stroke-width="2"/></g>',
  pathLength:
    '<circle cx="60" cy="40" r="25" fill="none" stroke="red" stroke-width="8" pathLength="100" stroke-dasharray="60 40"/>',
  'arrowheads at both ends': `${head('orient="auto-start-reverse"')}<path ${LINE} stroke="red" style="marker:url(#m)"/>`,
  'arrowheads in user units': `${head('orient="auto-start-reverse" markerUnits="userSpaceOnUse" overflow="visible"', '<path d="M0-9L24 3L0 9Z" fill="context-stroke"/>')}<path ${LINE} stroke="red" marker-start="url(#m)"/>`,
  'arrowheads on lines of two colours': `${head('orient="auto"')}<g marker-end="url(#m)"><path ${LINE} stroke="red"/><path d="M20 65H80" stroke="blue" stroke-width="4"/></g>`,
  'arrowheads on a clone': `${head('orient="auto-start-reverse"')}<defs><path id="a" ${LINE}/></defs><use href="#a" stroke="green" marker-start="url(#m)"/>`,
  'arrowheads under their line': `${head('', '<rect width="6" height="6" fill="blue"/>')}<path ${LINE} stroke="red" marker-mid="url(#m)" paint-order="markers"/>`,
  'context paint in a clone': `<defs>${bar('id="a" fill="context-stroke"')}</defs><use href="#a" stroke="red" stroke-width="0"/>`,
  'wide colours': swatches([
    'color(display-p3 1 0 0)',
    'color(display-p3 .3 .6 .2)',
    'color(srgb-linear .2 .5 1)',
    'color(a98-rgb .5 .2 .7)',
    'color(xyz .3 .2 .1)',
    'oklch(60% .15 40)',
    'oklab(.5 -.1 .1)',
    'lab(50 40 -30)',
    'lch(70% 50 140deg)',
  ]),
  'new ways to write colours': swatches([
    'rgb(200 30 90 / 80%)',
    'hsl(.4turn 80% 40%)',
    'hwb(200 10% 20%)',
    '#f80c',
    'RebeccaPurple',
    'color-mix(in oklab, red 30%, blue)',
    'rgb(from orange b g r)',
    'light-dark(teal, white)',
    'CanvasText',
    'rgb(calc(50 * 3) none 20%)',
  ]),
  'a colour with a fallback': swatches(['red;fill:color(--ink 1 0 0)', 'blue;fill:nonsense']),
  'colours in a gradient': `<linearGradient id="g"><stop offset=".5" style="stop-color:oklch(.6 .2 30)"/><stop offset=".5" stop-color="color(srgb 0 0 1)"/></linearGradient>${bar('fill="url(\'#g\')"')}`,
  'currentColor in a mix': `<g color="lab(50 60 40)">${bar('fill="color-mix(in srgb, currentcolor, blue)" stroke="currentcolor" stroke-width="6"')}</g>`,
  'variables in their scope': styled(
    ':root{--a:red;--b:var(--a)} g{--a:blue} rect{fill:var(--a);stroke:var(--b);stroke-width:calc(var(--w, 2px) * 3)}',
    `<g>${bar()}</g><rect x="9" y="55" width="30" height="15"/>`,
  ),
  'variables through clones': `<symbol id="a">${bar('style="fill:var(--c, var(--d, green))"')}</symbol><use href="#a" style="--c:red"/><use href="#a" y="25"/>`,
  'a variable that is not set': `<g fill="red">${bar('fill="blue" style="fill:var(--none)"')}</g>`,
  '!important and specificity': styled(
    'rect{fill:red!important} #b{stroke:blue} rect.a.a{stroke:green;stroke-width:8}',
    bar('id="b" class="a" style="fill:black"'),
  ),
  'newer selectors': styled(
    'rect:nth-of-type(2n){fill:red} rect:not(.a)~rect:last-child{fill:blue} :is(g,a)>[x^="1"]{display:none} rect:hover{fill:none}',
    `<g>${swatches(['', '', '', '', ''])}</g>`,
  ),
  'at-rules': styled(
    '@media print{.a{display:none}} @media screen and (min-width:100px){.a{fill:red}} @media (prefers-color-scheme:dark){.a{fill:#fff}} @supports (fill:red){.a{stroke:blue}} @layer x{#b{stroke:green;stroke-width:6}} @font-face{font-family:x;src:url(data:a;b,c)}',
    bar('id="b" class="a"'),
  ),
  'nested rules, comments and capitals': styled(
    'g{/* } */ FILL:RED; .a{stroke:blue;stroke-width:.5REM;stroke-linejoin:ROUND}}',
    `<g>${bar('class="a"')}</g>`,
  ),
  'geometry in a style': styled(
    'circle{cx:30px;cy:50%;r:20px} rect{width:calc(50% - 30px);height:30px;x:70px;rx:9px} path{d:path("M70 50h40v20z")}',
    '<circle/><rect/><path/>',
  ),
  'initial, inherit and unset': `<g fill="red" stroke="blue" stroke-width="6">${bar('fill="green" style="fill:unset;stroke:initial"')}</g>`,
  'an ellipse with one radius': '<ellipse cx="60" cy="40" rx="25"/>',
  'opacity in percent': bar('style="opacity:80%;fill-opacity:90%"'),
  'a blend mode by a rule': styled(
    '.a{mix-blend-mode:multiply}',
    `<circle cx="60" cy="40" r="30" fill="cyan"/>${bar('class="a" fill="yellow"')}`,
  ),
  'opacity on the root and on an inner svg': root(
    'opacity=".9"',
    `<svg x="9" opacity=".7" transform="translate(0 9)">${bar()}</svg>`,
  ),
  'effects on a symbol and its clone': `<symbol id="a" viewBox="0 0 120 80" opacity=".9">${bar()}</symbol><use href="#a" x="9" width="90" height="60" opacity=".8" transform="rotate(9)"/>`,
  'a clip on a clone that is moved': `<clipPath id="c">${DISC}</clipPath><defs>${bar('id="a"')}</defs><use href="#a" x="15" y="9" clip-path="url(#c)"/>`,
  'arrowheads on an unpainted line': `${head('', '<rect width="6" height="6"/>')}<path ${LINE} marker-mid="url(#m)"/>`,
  'an image with no size': `<image x="20" y="20" href="data:image/png;base64,${png(40, 30, () => [200, 0, 0, 255]).toString('base64')}"/>`,
  'an image with one side': `<image x="20" y="20" width="60" href="data:image/png;base64,${png(40, 30, () => [200, 0, 0, 255]).toString('base64')}"/>`,
  'an image fill, as Figma writes it': `<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use href="#i" transform="scale(.1)"/></pattern><defs><image id="i" width="10" height="10" href="data:image/png;base64,${png(10, 10, () => [200, 0, 0, 255]).toString('base64')}"/></defs>${bar('fill="url(#p)"')}`,
  'a shadow, as Figma writes it': `<filter id="f" x="10" y="10" width="100" height="60" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"><feFlood flood-opacity="0" result="a"/><feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0"/><feOffset dy="4"/><feGaussianBlur stdDeviation="2"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .25 0"/><feBlend in2="a" result="b"/><feBlend in="SourceGraphic" in2="b"/></filter>${bar('filter="url(#f)" fill="red"')}`,
  'a CSS shadow': bar('style="filter:drop-shadow(20px 20px 0 oklch(.6 .2 30))"'),
  'a CSS blur': bar('style="filter:blur(4px)"'),
  'a link with escapes': `<defs>${bar('id="my rock"')}<clipPath id="mój (1)">${DISC}</clipPath></defs><use href="#my%20rock" style="clip-path:url('#mój (1)')"/>`,
  'a hairline, as Inkscape writes it': root(
    'viewBox="0 0 31.75 21.167"',
    '<path d="M2 9.9219H29" style="fill:none;stroke:#000;stroke-width:1px;vector-effect:non-scaling-stroke;-inkscape-stroke:hairline"/>',
  ),
  'a stretched fixed stroke with a gradient fill and opacity': `<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient><ellipse cx="15" cy="40" rx="9" ry="25" opacity=".8" ${FIXED.replace('none', 'url(#g)')} style="scale:4 1"/>`,
  'a fixed stroke with arrowheads': `${head('orient="auto-start-reverse"')}<path d="M10 12H30" ${FIXED} transform="scale(3)" style="marker:url(#m)"/>`,
  'arrowheads in percent of a clipped box': `<marker id="m" markerWidth="3" markerHeight="4" refY="2" orient="auto-start-reverse"><path d="M0-1L5 2L0 5Z" style="fill:context-fill"/></marker><path ${LINE.replace('none', 'teal')} stroke="red" marker-start="url(#m)"/>`,
  'a mask that inherits nothing from its user': `<defs><mask id="m" style="mask-type:luminance"><circle cx="60" cy="40" r="25" fill="white"/></mask></defs><g style="mask-type:alpha"><rect ${PAGE} mask="url(#m)"/></g>`,
  'a transform on a pattern': `<pattern id="p" x="7" width="30" height="30" patternUnits="userSpaceOnUse" style="transform:rotate(90deg)"><rect width="15" height="30"/></pattern><rect ${PAGE} fill="url(#p)"/>`,
  'a sheet in CDATA, with escapes and a prefix': `<style><![CDATA[ g > .a\\:b { -webkit-transform: translate(20px, 9px) } ]]></style><g>${bar('class="a:b"')}</g>`,
  'a page in mm': `<svg xmlns="http://www.w3.org/2000/svg" width="31.75mm" height="60pt" viewBox="0 0 60 40"><rect x="20" y="9" width="20" height="9" style="transform:translate(2mm,10%) rotate(45deg);transform-origin:30px 50%"/></svg>`,
  'a filter on the root': root('filter="invert(93%) hue-rotate(180deg)"', bar('fill="#e03131"')),
  'the fallback text of a diagram': `${bar()}<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/><a><text y="70" font-size="30">Text is not SVG</text></a></switch>`,
  'an embedded SVG with styles': `<image ${PAGE} href="data:image/svg+xml,${encodeURIComponent(root('', bar('style="translate:20px 20px;fill:oklch(.6 .2 30)"')))}"/>`,
};

export const SVG_CASES = Object.entries(CASES).map(([name, content]) => [
  name,
  content.startsWith('<svg xmlns') ? content : root('', content),
]);
