// Ink and wash: a wavering line, and a colour that does not quite keep inside it.
export const STYLE = `
.shell {
  --ink: #2b2d42; --paper: #f6efe0; --accent: #ff8c42; --wash: #fffaf0;
  --wavy: 225px 14px 205px 16px / 16px 205px 14px 225px;
  --edge: max(12px, env(safe-area-inset-left), env(safe-area-inset-right));
  position: fixed; inset: 0; overflow: hidden; background: var(--paper); color: var(--ink);
  font: 16px / 1.35 Georgia, 'Iowan Old Style', 'Noto Serif', serif;
  -webkit-tap-highlight-color: transparent; touch-action: manipulation;
}
.shell [hidden] { display: none !important }
.shell :where(p, h1) { margin: 0 }
.field, .field > canvas, .layer, .hud, .menu { position: absolute; inset: 0 }
.field > canvas { width: 100%; height: calc(100% - var(--band, 0px)); touch-action: none }
.field { container-type: size; -webkit-user-select: none; user-select: none }
/* The counts and the tools end within --hud of the top. */
.layer, .hud { --hud: 62px; pointer-events: none }
:where(.layer > *), .hud button { pointer-events: auto }
.layer { -webkit-user-select: text; user-select: text }

.sketch { height: 1em; flex: none; overflow: visible; fill: none; stroke: currentColor; stroke-width: 2;
  stroke-linecap: round; stroke-linejoin: round }
.lettered { position: relative; display: inline-flex; flex-wrap: wrap; justify-content: center; gap: .25em .4em }
.lettered .sketch { stroke-width: 1.45 }
.typeset { font-weight: 700; line-height: 1.15; overflow-wrap: anywhere }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
.icon-coin { fill: #ffd23f }
.shell kbd { padding: 0 5px; border: 1px solid; border-bottom-width: 2px; border-radius: 5px 4px 6px 4px;
  font: 11px / 1.45 system-ui, sans-serif; white-space: nowrap }
.shell:not([data-device=keyboard]) .for-keyboard, .shell:not([data-device=gamepad]) .for-gamepad,
.shell:not([data-device=touch]) .thumbs { display: none !important }

.inked { position: relative; isolation: isolate; display: inline-flex; gap: 10px; align-items: center;
  justify-content: center; min-height: 44px; padding: 6px 20px; border: 2px solid var(--ink); border-radius: var(--wavy);
  background: var(--paper); color: inherit; font: inherit; font-size: 19px; cursor: pointer; transition: rotate .12s, scale .12s }
.inked::before { content: ''; position: absolute; inset: 3px -4px -4px 4px; z-index: -1;
  border-radius: 14px 180px 18px 160px / 140px 14px 160px 16px; background: var(--accent); opacity: 0; transition: opacity .12s;
  box-shadow: inset 0 0 6px #c4501466 }
@media (hover: hover) { .inked:hover::before { opacity: .35 } }
.menu .inked:focus::before, .inked:focus-visible::before, .front .first::before, .inked[aria-pressed=true]:not(.sound)::before { opacity: .8 }
.menu .inked:focus, .inked:focus-visible { outline: 1.5px dashed var(--ink); outline-offset: 4px; rotate: -1deg }
.tool { width: 44px; padding: 0; border-radius: 52% 48% 50% 47% / 48% 53% 47% 52%; background: #f6efe0d9; font-size: 22px }
.tool::before { inset: 2px -3px -3px 2px; border-radius: 50% }

.counts, .tools { position: absolute; top: max(10px, env(safe-area-inset-top)); display: flex; gap: 8px }
.tools { right: var(--edge) }
.counts { left: var(--edge); justify-items: start }
.counts > *, .figure { display: inline-flex; gap: .3em; align-items: center }
.counts .lettered { flex-wrap: nowrap }
.counts > * { height: 36px; padding: 0 12px 0 9px; border-radius: 16px 22px 14px 24px; background: #f6efe0d9; font-size: 20px }
.counts span { display: flex }
.tallies { position: absolute; inset: max(10px, env(safe-area-inset-top)) calc(var(--edge) + 156px) auto var(--edge);
  display: flex; flex-wrap: wrap; gap: 8px; align-items: start }
.tallies > .counts { position: static; flex: none }
.tallies > :is(:empty, :not(:has(> :not([hidden])))) { display: none }
.tallies > .counts.inventory { display: flex; flex: initial; flex-wrap: wrap; gap: 8px }
.tallies > .counts.inventory > * { gap: 3px; margin: 0; padding: 0 10px; font-size: 22px }
.inventory small { font-size: 14px; font-style: italic }
.badge { display: grid; place-items: center; width: 20px; height: 20px; margin-right: 3px; border: 1.5px solid; border-radius: 50%; font-size: 13px }
.icon-heart { fill: #e63946 }
.icon-hollow { opacity: .35 }
.icon-key { fill: #ffd23f }
.help > p { box-sizing: border-box; width: fit-content; max-width: min(100%, 560px); margin: 0 auto 6px; animation: settle .25s }
.sign { padding: 10px 20px; border: 2px solid; border-radius: var(--wavy); background: var(--wash); box-shadow: 4px 5px 0 #2b2d4226;
  font-size: clamp(16px, 3.4vmin, 21px); overflow-wrap: anywhere; white-space: pre-line }
.moves { padding: 6px 14px; border-radius: 16px 22px 14px 24px; background: #f6efe0e6 }
.icon-ink { fill: var(--ink) }
.gauge { width: clamp(70px, 12vw, 110px); height: 12px; overflow: hidden; border: 2px solid; border-radius: 9px 6px 10px 7px }
.gauge span { width: var(--full); background: var(--ink) }
.help { position: absolute; inset: calc(var(--hud) + 6px) 12px auto; text-align: center }
.offer { animation: settle .25s }
.offer::before { opacity: .8 }
.offer p { display: flex }
.caption { position: absolute; inset: auto 16px calc(var(--band, 0px) + 12px); display: grid; justify-items: center }
.caption p { padding: 12px 30px 9px; border-radius: var(--wavy); background: #f6efe0e6; font-size: clamp(22px, 4vmin, 32px);
  text-align: center; animation: caption 2.6s both }
[data-place=title] :is(.restart, .tallies, .moves) { display: none }
.front { position: absolute; inset: auto 12px 22px; display: flex; flex-wrap: wrap; gap: 12px 16px; justify-content: center; pointer-events: none }
.front > * { pointer-events: auto }
.field[inert] :is(.hud, .thumbs, .front) { visibility: hidden }

.menu { display: grid; place-items: safe center; padding: 12px; overflow: auto; background: #f6efe099; animation: appear .18s }
.menu > section { position: relative; box-sizing: border-box; display: grid; gap: 18px; justify-items: center; max-width: min(100%, 480px);
  padding: 30px min(36px, 6vw) 26px; border: 2.5px solid; border-radius: var(--wavy); text-align: center; animation: settle .25s;
  background: radial-gradient(60% 40% at 12% 4%, #8ecae633, #0000), radial-gradient(60% 45% at 95% 100%, #ff8c4222, #0000), var(--paper);
  box-shadow: 7px 8px 0 #2b2d4226 }
.menu h1 { position: relative; isolation: isolate; font-size: clamp(26px, 7vw, 36px); line-height: 1 }
.menu h1::before { content: ''; position: absolute; inset: auto -12px 0; height: .62em; z-index: -1; rotate: -1.5deg;
  border-radius: 40% 12px 50% 14px / 14px 60% 12px 70%; background: #ffd23f99; box-shadow: inset 0 0 5px #e0a40066 }
.choices { display: grid; gap: 12px; min-width: min(250px, 100%) }
.figures { display: flex; gap: 1em; font-size: 28px }
.record { color: #b23a0a; font-size: 20px; rotate: -2deg }
.note { max-width: 30em; font-size: 14px; font-style: italic; overflow-wrap: anywhere }
.legend, .more { display: flex; flex-wrap: wrap; gap: 4px 14px; justify-content: center; font-size: 14px; font-style: italic }
.legend kbd { margin-right: 5px }
.more { gap: 0 6px; margin-block: -8px }
.more .inked { gap: 6px; min-width: 44px; padding: 0 6px; border: 0; background: none; font-size: 13px }
.more .lettered { padding-bottom: 3px; border-bottom: 1px solid }
.ending > .sketch { width: min(300px, 100%); height: auto; max-height: 24vh; margin-bottom: -8px }
.menu[data-kind=won], .menu[data-kind=cover] { background: none }

.menu[data-kind=map] { padding: 0; overflow-x: hidden; background: radial-gradient(50% 45% at 8% 10%, #8ecae644, #0000),
  radial-gradient(55% 40% at 95% 55%, #ffd23f2e, #0000), radial-gradient(60% 40% at 20% 100%, #95d5b255, #0000), var(--paper) }
.menu > .map { width: 100%; max-width: max(1120px, 150vh); padding: 18px var(--edge); border: 0; background: none; box-shadow: none; justify-items: stretch }
.map header { display: flex; align-items: center; justify-content: space-between; padding: 0 14px }
.map .note { justify-self: center }
.trail { position: relative; display: grid; grid-auto-columns: minmax(0, 1fr); justify-items: center; gap: 12px 0 }
.trail > .sketch { position: absolute; width: 100%; height: 100%; stroke: #b23a0a; stroke-width: 3; stroke-dasharray: 1 9 }
.stop { position: relative; display: grid; gap: 5px; align-content: start; justify-items: center; width: 100%; max-width: 420px; min-width: 0; padding: 6px clamp(12px, 2.4vw, 30px); border: 0; outline: 0;
  background: none; color: inherit; font: inherit; font-size: 16px; cursor: pointer; scroll-margin: 70px }
.stop i { font-size: 13px; line-height: 14px }
.plate { position: relative; display: grid; place-items: center; width: 100%; aspect-ratio: 2; margin-bottom: 7px; border: 2px solid; border-radius: var(--wavy);
  background: #d5e4e2; rotate: 1deg; transition: scale .12s }
.plate > .sketch { font-size: 44px; stroke-width: 1.2 }
.icon-flag { fill: #e63946 }
.stop:nth-child(odd) .plate { rotate: -1.2deg }
.plate > :is(img, canvas) { position: absolute; width: 100%; height: 100%; border-radius: inherit; object-fit: cover }
.stop:hover .plate { scale: 1.04 }
.stop:focus .plate { scale: 1.06; box-shadow: 4px 4px 0 var(--accent); outline: 1.5px dashed; outline-offset: 5px }
.stop:focus .number { background: var(--accent) }
.stop .figures { height: 14px; font-size: 13px }
.number, .stamp { position: absolute; top: -10px; display: grid; place-items: center; width: 28px; height: 28px; border: 2px solid;
  border-radius: 52% 48% 50% 47%; background: var(--paper) }
.number { left: -10px; font-size: 15px }
.number span { display: flex }
.stamp { right: -10px; background: #95d5b2; font-size: 18px }

.shell[aria-busy]:not(:has(.loading))::after { content: ''; position: absolute; inset: 0; width: 34px; height: 34px; margin: auto; border: 3px solid; border-top-color: #0000;
  border-radius: 52% 48% 50% 47%; animation: appear .2s .3s both, spin 1s linear infinite }

@media (width < 400px) {
  .front { gap: 8px }
  .front .inked { padding-inline: 2.5vw; font-size: 16px }
}
@container (width < 560px) {
  .counts { display: grid; grid-auto-flow: column; grid-template-rows: 36px; gap: 0 8px }
  .counts > :nth-child(n + 2 of :not([hidden])) { grid-row: 2; margin-top: 10px }
  .counts > :nth-child(1 of :not([hidden])) { grid-area: 1 / 1 / auto / 3 }
  .field:has(.counts > :nth-child(2 of :not([hidden])), .inventory > *) > :is(.hud, .layer) { --hud: 100px }
  .field:has(.counts:first-child > :nth-child(2 of :not([hidden]))):has(.inventory > *) > :is(.hud, .layer) { --hud: 144px }
}
/* The title's flag is in its lower right corner, so the right thumb gets a strip of its own. */
@media (orientation: landscape) {
  [data-device=touch][data-place=title] .field > canvas { width: calc(100% - 172px - env(safe-area-inset-right)); border-right: 2px solid }
  [data-device=touch] :is(.caption, .front) { inset-inline: calc(var(--edge) + 160px) }
}
@media (orientation: portrait) {
  [data-device=touch] .field { --band: 190px }
  [data-device=touch] .field > canvas { border-bottom: 2px solid }
  [data-device=touch] .front { bottom: 210px }
}
@media (height < 520px) {
  .menu > section { gap: 10px; max-width: min(100%, 740px); padding: 16px 28px }
  .menu h1 { font-size: 28px }
  .choices { grid-template-columns: 1fr 1fr; gap: 10px 14px }
  .choices > :first-child:nth-last-child(odd) { grid-column: span 2 }
  [data-device=touch] .front { inset: 10px calc(var(--edge) + 108px) auto 12px; gap: 8px; justify-content: end }
  [data-device=touch] .front .inked { padding: 6px 12px; font-size: 16px }
  .caption p { padding: 9px 14px 7px; font-size: 18px }
}
@media (height < 380px) {
  .menu > .pause { gap: 8px; padding-block: 12px }
  .pause .choices { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px 10px }
  .pause .choices .inked { padding-inline: 12px; font-size: 16px }
}
@keyframes appear { from { opacity: 0 } }
@keyframes settle { from { translate: 0 14px; rotate: 1.5deg } }
@keyframes spin { to { rotate: 1turn } }
@keyframes caption { 0%, 100% { opacity: 0 } 10%, 80% { opacity: 1 } }
@media (prefers-reduced-motion: reduce) {
  .shell :not(.caption p), .shell::after { animation: none !important; transition: none !important }
}
`;
