// What is round each page of the manual. Every address is relative, so the site works under any path.

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 2l7 12H1z' fill='%23ff8c42' stroke='%232b2d42'/%3E%3C/svg%3E";

export function layout(page, content, pages) {
  const root = '../'.repeat(page.address.split('/').length - 1);
  const linkTo = ({ address, title }) =>
    `<li><a href="${root}${address}"${address === page.address ? ' aria-current="page"' : ''}>${title}</a></li>`;
  const contents = [...new Set(pages.map(({ part }) => part))].map((part) => {
    const links = pages.filter((each) => each.part === part).map(linkTo);
    return `<h2>${part}</h2><ul>${links.join('')}</ul>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} · Garabato manual</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="${root}../manual.css">
<script type="module" src="${root}../manual.js"></script>
<header>
  <a href="${root}../">Play</a>
  <a href="#contents" class="to-contents">Contents</a>
  <input type="search" placeholder="Search" aria-label="Search the manual">
</header>
<section id="results" aria-live="polite" hidden></section>
<main>${content}</main>
<nav id="contents" aria-label="Contents">${contents.join('')}</nav>
</html>
`;
}
