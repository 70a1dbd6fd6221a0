// What the online page adds to the shell's style.
export const STYLE = `
.online .menu form { display: grid; gap: 16px; justify-items: center; width: min(320px, 100%) }
.online label.name { display: grid; gap: 4px; width: 100%; font-style: italic }
.online input[type=text] { box-sizing: border-box; width: 100%; min-height: 44px; padding: 4px 14px; border: 2px solid var(--ink);
  border-radius: var(--wavy); background: var(--wash); color: inherit; font: inherit; font-size: 19px; font-style: normal; text-align: center }
.online input[type=text][readonly] { font-size: 14px }
.swatches { display: grid; grid-template-columns: repeat(4, 44px); gap: 10px; margin: 0; padding: 0; border: 0 }
.swatches input { appearance: none; width: 44px; height: 44px; margin: 0; border: 2px solid var(--ink); cursor: pointer;
  border-radius: 52% 48% 50% 47% / 48% 53% 47% 52%; scale: .8; transition: scale .12s }
.swatches input:checked { scale: 1; box-shadow: 0 0 0 3px var(--paper), 0 0 0 5px var(--ink) }
.online input:focus-visible { outline: 1.5px dashed var(--ink); outline-offset: 6px }
.dot { display: inline-block; flex: none; width: 12px; height: 12px; border: 1.5px solid; border-radius: 50% }
.who { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; unicode-bidi: isolate }
.roster { position: absolute; top: 62px; right: var(--edge); display: grid; gap: 3px; justify-items: end; margin: 0; padding: 0; font-size: 14px }
.roster li { display: flex; gap: 6px; align-items: center; max-width: min(220px, 40vw); padding: 1px 10px; border-radius: 12px 16px 10px 18px; background: #f6efe0d9 }
.roster .mine { font-weight: 700 }
.roster .away { opacity: .6 }
.roster i { flex: none }
.countdown { position: absolute; inset: 22% 0 auto; font-size: clamp(64px, 18vmin, 140px); text-align: center; filter: drop-shadow(0 0 6px var(--paper)) }
.news { position: absolute; inset: auto 16px calc(var(--band, 0px) + 14px); display: grid; gap: 6px; justify-items: center; text-align: center }
.news p { max-width: 32em; padding: 6px 18px; border-radius: var(--wavy); background: #f6efe0e6; overflow-wrap: anywhere }
.results { display: grid; gap: 6px; width: min(320px, 100%); margin: 0; padding: 0; font-size: 19px }
.results li { display: flex; gap: 8px; align-items: center; min-width: 0 }
.results b { margin-left: auto; padding-left: 16px }
@media (orientation: landscape) { [data-device=touch] .news { inset-inline: calc(var(--edge) + 160px) } }
@media (height < 520px) {
  .online .menu form { gap: 10px; width: min(440px, 100%) }
  .swatches { grid-template-columns: repeat(8, 44px); gap: 8px }
  .roster { font-size: 12px; gap: 1px }
}
`;
