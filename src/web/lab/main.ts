// The stomp lab.
import { animate } from '../../canvas/animate.ts';
import { Editor } from './editor.ts';
import { Gallery } from './gallery.ts';
import { SITUATIONS } from './situations.ts';

const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;

const editor = new Editor(byId('editor'), byId('fields'), byId('verdicts'));
const gallery = new Gallery(byId('meetings'), (situation) => {
  editor.show(situation);
  byId('own').scrollIntoView();
});
// One on which the rules disagree.
editor.show(SITUATIONS[2]);

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
let time = 0;
animate((seconds) => {
  if (!stillness.matches) time += seconds;
  editor.draw(time);
  gallery.draw(stillness.matches ? null : time);
});
