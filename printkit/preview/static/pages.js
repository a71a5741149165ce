// The pages on the desk. Elements outlive a rebuild, so nothing flickers and the scroll position holds.

const desk = document.getElementById("desk");
const scrolled = new Map();
let current = null;
let widths = [];
let figures = [];

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function showPages(next, state) {
  const switched = next?.name !== current?.name;
  if (switched) {
    scrolled.set(current?.name, desk.scrollTop);
    figures = [];
    desk.replaceChildren();
  }
  current = next;
  widths = state.widths;
  const pages = next?.pages ?? [];
  desk.classList.toggle("book", Boolean(next?.spreads));
  while (figures.length > pages.length) removePage();
  while (figures.length < pages.length) addPage(state.words.page);
  pages.forEach((page, n) => shape(figures[n], page));
  if (switched) desk.scrollTop = scrolled.get(next?.name) ?? 0;
  loadNearby();
}

function addPage(word) {
  const number = figures.length + 1;
  const picture = Object.assign(new Image(), { alt: `${word} ${number}`, hidden: true });
  const paper = element("div", "paper", picture, element("div", "guide trim"), element("div", "guide safe"));
  const figure = element("figure", "", paper, element("figcaption", "", String(number)));
  if (!current.spreads || number === 1 || number % 2 === 0) desk.append(element("div", "spread"));
  desk.lastChild.append(figure);
  figures.push(figure);
}

function removePage() {
  figures.pop().remove();
  if (!desk.lastChild.hasChildNodes()) desk.lastChild.remove();
}

function shape(figure, page) {
  figure.parentNode.classList.toggle("wide", page.width > page.height);
  figure.firstChild.style.aspectRatio = `${page.width} / ${page.height}`;
  for (const guide of ["trim", "safe"]) {
    const insets = page[guide].map((points, side) => `${(100 * points) / (side % 2 ? page.width : page.height)}%`);
    figure.querySelector(`.${guide}`).style.inset = insets.join(" ");
  }
}

// The pages in view go first, and then those a screen away.
async function loadNearby() {
  for (const margin of [0, desk.clientHeight]) {
    const view = desk.getBoundingClientRect();
    const near = figures.filter((figure) => {
      const box = figure.getBoundingClientRect();
      return box.bottom > view.top - margin && box.top < view.bottom + margin;
    });
    await Promise.all(near.map(load));
  }
}

function load(figure) {
  const pixels = figure.clientWidth * devicePixelRatio;
  const width = widths.find((each) => each >= pixels) ?? widths.at(-1);
  const source = `/pages/${current.id}/${figures.indexOf(figure) + 1}-${width}.png`;
  if (figure.source !== source) {
    figure.source = source;
    figure.loaded = swap(figure, source);
  }
  return figure.loaded;
}

async function swap(figure, source) {
  const picture = Object.assign(new Image(), { src: source, alt: figure.querySelector("img").alt });
  try {
    await picture.decode();
    if (figure.source === source) figure.querySelector("img").replaceWith(picture);
  } catch {
    // A newer build has replaced that one, or the preview has stopped. The old picture stays.
    if (figure.source === source) figure.source = null;
  }
}

desk.addEventListener("scroll", loadNearby, { passive: true });
new ResizeObserver(loadNearby).observe(desk);
