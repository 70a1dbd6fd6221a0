// `--bar` is the toolbar's height. The level and all that lies over it move down by that much. A tray that does not fit
// shows half a button, so that it is seen to scroll. Widths are the layer's, which is narrower beside the check.
export const STYLE = `
.in-studio .layer { container-type: inline-size }
.in-studio .field > canvas { top: var(--bar); height: calc(100% - var(--bar) - var(--band, 0px)); cursor: crosshair }
.in-studio[data-tool=hand] .field > canvas { cursor: grab }
.in-studio :is(.tallies, .help, #notices) { margin-top: var(--bar) }
.in-studio:not(:has(.counts > :not([hidden]))) :is(#notices, .help) { --hud: 10px }
.in-studio .tools { top: max(7px, env(safe-area-inset-top)); z-index: 1; gap: 5px }
.in-studio .tools .sound { display: none }

.toolbar { position: absolute; inset: 0 0 auto; display: flex; flex-wrap: wrap; gap: 0 16px; align-items: center;
  padding: max(4px, env(safe-area-inset-top)) calc(var(--edge) + 100px) 3px var(--edge); border-bottom: 2px solid; background: var(--paper);
  box-shadow: 0 4px 0 #2b2d421a; -webkit-user-select: none; user-select: none }
.toolbar .group { display: flex; align-items: center; height: 50px }
.toolbar [aria-disabled=true] { opacity: .35; cursor: default }
.toolbar .extra { order: 1 }
[data-command=check] { margin-left: 16px }
.tray { display: flex; flex: 1 0 340px; align-items: center; min-height: 52px; min-width: 0; overflow: auto hidden; scrollbar-width: thin }
.tray p { padding: 0 6px; font-size: 14px; font-style: italic; line-height: 1.2 }
.tray input { flex: 1; min-width: 60px; max-width: 22em; margin: 0 8px 0 4px }
.tray input, .panel :is(select, input:not([type=checkbox])) { box-sizing: border-box; min-height: 44px; padding: 6px 10px; border: 2px solid;
  border-radius: 10px 14px 11px 15px; background: var(--wash); color: inherit; font: inherit; font-size: 16px }
.choice { display: grid; flex: 0 1 54px; grid-template: 29px 12px / minmax(0, 1fr); place-items: center; min-width: 44px; width: 54px; height: 50px; padding: 3px 0; border: 2px solid #0000;
  border-radius: 12px 16px 11px 15px; background: none; color: inherit; font-size: 8.5px; cursor: pointer }
.choice .lettered { flex-wrap: nowrap }
.choice > .sketch { font-size: 26px; stroke-width: 1.7 }
@media (hover: hover) { :is(.choice, .role, .stored-work:enabled):hover { background: #ff8c4230 } }
.choice[aria-pressed=true] { border-color: var(--ink); background: #ff8c4255 }
:is(.choice, .stored-work, .role):focus-visible { outline: 2px dashed var(--ink); outline-offset: -2px }
[data-lesson=lasso] [data-command=lasso], [data-lesson=hero] [data-command=hero], [data-lesson=share] [data-command=share] { background: #ffd23f; animation: beckon 1s infinite alternate }
.blot { display: grid; place-items: center; width: 30px; height: 26px; border-radius: 58% 42% 55% 45% / 48% 60% 40% 52%; font-size: 20px; box-shadow: inset 0 0 4px #2b2d4255 }
.blot-solid, .blot-rock, .blot-hazard { color: var(--wash) }
.dot { width: calc(26px * var(--share)); aspect-ratio: 1; border-radius: 50%; background: var(--ink) }
.palette { position: absolute; z-index: 1; inset: calc(100% + 4px) 4px auto; display: flex; flex-wrap: wrap; justify-content: center; width: fit-content; margin: auto; padding: 4px;
  border: 2px solid; border-radius: 16px 12px 18px 12px; background: var(--paper) }
.palette label { position: relative; box-sizing: border-box }
.palette label .blot { background: conic-gradient(#e63946, #ffd23f, #57a773, #4ea8de, #9b7ede, #e63946) }
.palette input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer }
.palette label:focus-within { outline: 2px dashed }

.toast, .coach { box-sizing: border-box; position: absolute; inset: auto 12px calc(var(--band, 0px) + 16px); width: fit-content; margin: auto !important; padding: 7px 18px; border: 2px solid;
  border-radius: var(--wavy); background: var(--paper); font-style: italic; text-align: center; overflow-wrap: anywhere; pointer-events: none }
:is(.toast, .coach):empty, .toast:not(:empty) + .coach { opacity: 0 }
.coach { background: #fff3c4 }

.panel { box-sizing: border-box; width: min(620px, 100% - 20px); max-width: none; max-height: calc(100% - 20px); padding: 0; border: 2.5px solid; border-radius: 22px 14px 26px 16px;
  background: radial-gradient(60% 40% at 12% 4%, #8ecae633, #0000), radial-gradient(60% 45% at 95% 100%, #ff8c4222, #0000), var(--paper);
  color: inherit; box-shadow: 7px 8px 0 #2b2d4226; animation: settle .25s }
.panel::backdrop { background: #f6efe099 }
.panel > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding: 20px clamp(14px, 4vw, 30px) 24px }
.panel header, .panel .row, .panel li { display: flex; gap: 10px; align-items: center; justify-content: space-between }
.panel li { gap: 4px }
.panel h1 { font-size: clamp(20px, 6vw, 28px); line-height: 1 }
.panel h2 { margin: 4px 0 0; padding-top: 12px; border-top: 1.5px dashed #2b2d4266; font-size: 16px; overflow-wrap: anywhere }
.panel .inked { flex: none }
.panel .inked:not(.tool) { padding: 4px 16px; font-size: 16px }
.panel :disabled:is(.inked, .stored-work) { opacity: .4; cursor: default }
.panel .note { max-width: none }
.panel .row { flex-wrap: wrap }
.panel .row .inked:not(.tool) { flex: 1 0 auto }
.panel ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; margin: 0; padding: 0 }
.panel :is(.problem, .outcome):empty { margin-block: -6px }
.panel .problem { color: #a4161a; overflow-wrap: anywhere }
.verdict { padding: 8px 14px; border-radius: 12px 16px 11px 15px; background: #fffaf0aa }
.verdict.sure { background: #95d5b277 }
.verdict.doubtful { background: #ffd23f77 }
.reading { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px 12px; align-items: end }
.reading label, .field-row { display: grid; grid-template-columns: minmax(0, 1fr); font-size: 15px }
.reading .of-flag { display: flex; flex-direction: row-reverse; gap: 8px; align-items: center; justify-content: start; min-height: 44px }
.reading .of-flag input { flex: none; width: 24px; height: 24px; accent-color: var(--accent) }
.reading :is(.of-text, .of-room) { grid-column: span 2 }
.reading .inked { grid-column: span 2; justify-self: end }
.stored-work, .role { display: flex; flex: 1; gap: 10px; align-items: center; min-width: 0; min-height: 48px; padding: 3px 8px; border: 2px solid #0000;
  border-radius: 12px 16px 11px 15px; background: #fffaf0aa; color: inherit; font: inherit; text-align: left; overflow-wrap: anywhere; cursor: pointer }
.stored-work[aria-current=true] { border-color: var(--ink) }
:is(.stored-work, .role) > span { display: grid; justify-items: start; min-width: 0 }
:is(.stored-work, .role) i { font-size: 13px; line-height: 1.15 }
.thumbnail { flex: none; width: min(96px, 15vw); aspect-ratio: 2; border: 1.5px solid; border-radius: 7px 4px 8px 5px; background: #d5e4e2 }
.roles { display: grid; grid-template-columns: repeat(auto-fill, minmax(130px, 1fr)); gap: 6px }
.role { gap: 7px; padding-inline: 5px; font-size: 14px }
.role > .sketch { font-size: 28px; stroke-width: 1.6 }
.panel .tips { padding-left: 1.1em }
.panel .tips li { display: list-item }
.panel .keys { columns: 230px; padding-top: 12px; border-top: 1.5px dashed #2b2d4266; font-size: 14px; line-height: 1.8 }
.panel .keys kbd { margin-right: 8px }

@container (width < 1110px) {
  .toolbar { padding-right: var(--edge) }
  .toolbar .main { flex: 1 0 auto; margin-right: 100px }
}
@container (width < 760px) {
  .toolbar { column-gap: 4px }
  .toolbar .group .choice { width: 48px }
  [data-command=check] { margin-left: 0 }
}
@container (width < 660px) {
  .toolbar { padding-inline: max(4px, env(safe-area-inset-left)) }
  .toolbar .work { flex-basis: 100%; margin-right: 100px }
  .toolbar .main { flex: 1 1 308px; margin-right: 0; min-width: 0 }
  .toolbar .main .choice { flex: 1 1 44px; width: 44px }
  .toolbar .extra .choice { width: 44px }
  .tray { flex-basis: 220px }
  .tray .choice { flex-basis: 48px }
}
@container (width < 420px) {
  .tray:has(> :nth-child(9 of :not([hidden]))) .choice { min-width: max(44px, 100% / 7.55) }
  .toolbar .choice { font-size: 7.8px }
}
@media (height < 520px) {
  [data-device=touch] :is(.toast, .coach) { inset-inline: min(172px, 50% - 110px) }
}
@keyframes beckon { to { background: #ffd23f44 } }
`;
