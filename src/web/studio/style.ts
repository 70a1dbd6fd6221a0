// `--bar` is the toolbar's height. The level and all that lies over it move down by that much. A tray that does not fit
// shows half a button, so that it is seen to scroll. Widths are the layer's, which is narrower beside the check.
export const STYLE = `
.in-studio .layer { container-type: inline-size }
.in-studio .field > canvas { top: var(--bar); height: calc(100% - var(--bar) - var(--band, 0px)); cursor: crosshair }
.in-studio[data-tool=hand] .field > canvas { cursor: grab }
.in-studio :is(.counts, .help, #notices) { margin-top: var(--bar) }
.in-studio:not(:has(.counts > :not([hidden]))) #notices { --hud: 10px }
.in-studio .tools { top: max(8px, env(safe-area-inset-top)); z-index: 1; gap: 5px }
.in-studio .tools .tool, .toolbar .tool { flex: none; width: 42px; min-height: 42px }

.toolbar { position: absolute; inset: 0 0 auto; display: flex; flex-wrap: wrap; gap: 0 18px; align-items: center;
  padding: max(4px, env(safe-area-inset-top)) 165px 3px var(--edge); border-bottom: 2px solid; background: var(--paper);
  box-shadow: 0 4px 0 #2b2d421a; -webkit-user-select: none; user-select: none }
.toolbar .group { display: flex; gap: 5px; align-items: center; height: 50px }
.toolbar .tool .sketch, .choice > .sketch { stroke-width: 1.7 }
.toolbar .tool { font-size: 24px }
.toolbar [aria-disabled=true] { opacity: .35; cursor: default }
.toolbar .tool[aria-pressed=true] { border-width: 3px }
.tray { display: flex; flex: 1 0 500px; align-items: center; min-height: 52px; min-width: 0; overflow: auto hidden; scrollbar-width: thin }
.tray p { padding: 0 6px; font-size: 14px; font-style: italic; line-height: 1.2 }
.tray input { flex: 1; min-width: 0; max-width: 22em; margin: 0 8px 0 4px }
.tray input, .panel select { padding: 6px 10px; border: 2px solid; border-radius: 10px 14px 11px 15px; background: var(--wash); color: inherit; font: inherit }
.choice { display: grid; flex: 0 1 52px; grid-template-rows: 30px 12px; place-items: center; min-width: 45px; height: 50px; padding: 3px 0; border: 2px solid #0000;
  border-radius: 12px 16px 11px 15px; background: none; color: inherit; font-size: 8.5px; cursor: pointer }
.choice .lettered { flex-wrap: nowrap }
.choice > .sketch { font-size: 26px }
.choice:hover { background: #ff8c4226 }
.choice[aria-pressed=true] { border-color: var(--ink); background: #ff8c4255 }
.choice:focus-visible, .stored-work:focus-visible { outline: 2px dashed var(--ink); outline-offset: -2px }
.blot { display: grid; place-items: center; width: 30px; height: 26px; border-radius: 58% 42% 55% 45% / 48% 60% 40% 52%; font-size: 20px; box-shadow: inset 0 0 4px #2b2d4255 }
.blot-solid, .blot-rock, .blot-hazard { color: var(--wash) }
.dot { width: calc(26px * var(--share)); aspect-ratio: 1; border-radius: 50%; background: var(--ink) }

.toast { box-sizing: border-box; position: absolute; inset: auto 12px calc(var(--band, 0px) + 16px); width: fit-content; margin: auto !important; padding: 7px 18px; border: 2px solid;
  border-radius: var(--wavy); background: var(--paper); font-style: italic; text-align: center; overflow-wrap: anywhere; pointer-events: none }
.toast:empty { opacity: 0 }

.panel { box-sizing: border-box; width: min(620px, 100% - 20px); max-width: none; max-height: calc(100% - 20px); padding: 0; border: 2.5px solid; border-radius: 22px 14px 26px 16px;
  background: radial-gradient(60% 40% at 12% 4%, #8ecae633, #0000), radial-gradient(60% 45% at 95% 100%, #ff8c4222, #0000), var(--paper);
  color: inherit; box-shadow: 7px 8px 0 #2b2d4226; animation: settle .25s }
.panel::backdrop { background: #f6efe099 }
.panel > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding: 20px clamp(14px, 4vw, 30px) 24px }
.panel header, .panel .row, .panel li { display: flex; gap: 10px; align-items: center; justify-content: space-between }
.panel h1 { font-size: 28px; line-height: 1 }
.panel h2 { margin: 4px 0 0; padding-top: 12px; border-top: 1.5px dashed #2b2d4266; font-size: 16px; overflow-wrap: anywhere }
.panel .inked:not(.tool) { flex: none; padding: 4px 16px; font-size: 16px }
.panel .inked:disabled { opacity: .35; cursor: default }
.panel .note { max-width: none }
.panel .row { flex-wrap: wrap }
.panel .row .inked:not(.tool) { flex: 1 0 auto }
.panel ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; margin: 0; padding: 0 }
.reading { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px 12px }
.reading label { display: grid; grid-template-columns: minmax(0, 1fr); font-size: 15px }
.reading .inked { grid-column: span 2; justify-self: end }
.stored-work { display: flex; flex: 1; flex-wrap: wrap; gap: 0 12px; align-items: center; justify-content: space-between; min-width: 0; min-height: 44px; padding: 2px 10px; border: 0;
  border-radius: 12px 16px 11px 15px; background: #fffaf0aa; color: inherit; font: inherit; text-align: left; overflow-wrap: anywhere; cursor: pointer }
.stored-work:hover { background: #ff8c4240 }
.stored-work i { font-size: 13px }
.panel .tips { padding-left: 1.1em }
.panel .tips li { display: list-item }
.keys { columns: 170px; padding-top: 12px; border-top: 1.5px dashed #2b2d4266; font-size: 14px; line-height: 1.8 }
.keys kbd { margin-right: 8px }

@container (width < 1260px) {
  .toolbar { padding-right: var(--edge) }
  .tray { flex-basis: 100% }
}
@container (540px <= width < 720px) {
  .toolbar { column-gap: 5px }
  .toolbar .group:nth-child(2) { flex-basis: calc(100% - 190px) }
  .tray { flex-basis: 0 }
}
@container (width < 540px) {
  .toolbar .group:first-child { flex-basis: 100% }
  .toolbar { justify-content: space-between; column-gap: 5px }
  .tray:has(:nth-child(11)) .choice { min-width: calc(100% / 7.55) }
}
@container (width < 360px) {
  .toolbar .group { gap: 0 }
  .toolbar .tool { width: 39px }
}
@media (height < 520px) {
  [data-device=touch] .toast { inset-inline: min(172px, 50% - 110px) }
}
`;
