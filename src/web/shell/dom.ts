// Names and messages come from the user's files, so nothing here takes markup.

type Child = Node | string | null | undefined | false;

/** An element, with properties such as `className` and `onclick`. Strings among its children are text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Lines in the colour of the text. */
export function sketch(viewBox: string, ...paths: Record<string, string>[]): SVGElement {
  const node = (tag: string, attributes: Record<string, string>): SVGElement => {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  };
  const picture = node('svg', { viewBox, class: 'sketch', 'aria-hidden': 'true' });
  picture.append(...paths.map((path) => node('path', path)));
  return picture;
}

/** Unlike a <style>, this is allowed by a strict content security policy. */
export function addStyle(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable || target.matches('input:not([type=range]), textarea, select'));

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
export const wantsCalm = (): boolean => stillness.matches;
