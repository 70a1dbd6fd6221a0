// The frame has half a handle of margin, and leaves room in the window for the controls.
export const STYLE = `
.photo { position: relative }
.photo fieldset { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; min-width: 0; margin: 0; padding: 0; border: 0 }
.photo-frame { --tallest: max(140px, 100dvh - 310px); position: relative; justify-self: center; margin: 14px 0 12px;
  width: min(100% - 24px, var(--tallest) * var(--aspect)); aspect-ratio: var(--aspect); -webkit-user-select: none; user-select: none }
.photo-frame canvas { position: absolute; width: 100%; height: 100% }
.photo-corner { position: absolute; box-sizing: border-box; width: 44px; height: 44px; margin: -22px; padding: 0; border: 3px solid var(--accent);
  border-radius: 50%; background: radial-gradient(var(--ink) 2px, #fffaf044 3px); box-shadow: 0 0 0 1.5px var(--ink); cursor: move; touch-action: none }
.photo-corner:focus-visible { outline: 2px dashed var(--ink); outline-offset: 3px }
.photo-controls { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 10px }
.photo-controls .note { grid-column: 1 / -1 }
.photo .photo-controls .inked:not(.tool) { padding-inline: 4px }
.photo select { min-height: 44px }
.photo-use::before { opacity: .8 }
.photo .photo-problem:not(:empty) { margin-top: 12px; color: #b23a0a; overflow-wrap: anywhere }
.photo-progress:not(:empty) { position: absolute; inset: 30% 0 auto; display: grid; gap: 6px; width: fit-content; min-width: 200px; margin: auto;
  padding: 10px 18px; border: 2px solid; border-radius: var(--wavy); background: var(--paper); font-style: italic }
.photo progress { width: 100%; accent-color: var(--accent) }
@media not (any-pointer: coarse) { .photo .photo-take { display: none } }
@media (height < 520px) and (width >= 540px) {
  .photo fieldset:has(.photo-frame) { grid-template-columns: minmax(0, 1fr) 170px; gap: 16px; align-items: center }
  .photo-frame { --tallest: max(140px, 100dvh - 160px) }
  .photo-controls { grid-template-columns: minmax(0, 1fr); gap: 6px }
  .photo-controls .note { display: none }
}
`;
