// The stomp lab.
import { animate } from '../../canvas/animate.ts';
import { clickWithAnyFinger } from '../../canvas/taps.ts';
import { Editor } from './editor.ts';
import { Gallery } from './gallery.ts';
import { SITUATIONS } from './situations.ts';

const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;

// It opens with a meeting on which the rules disagree.
const editor = new Editor(byId('editor'), byId('fields'), byId('verdicts'), SITUATIONS[2]);
const gallery = new Gallery(byId('meetings'), (situation) => {
  editor.show(situation);
  byId('own').scrollIntoView();
});
clickWithAnyFinger(document.body);

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
let time = 0;
animate((seconds) => {
  if (!stillness.matches) time += seconds;
  editor.draw(time);
  gallery.draw(stillness.matches ? null : time);
});
