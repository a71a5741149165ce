// The style sheet hides the text's furigana. This hides the pictures', and remembers the choice.
const furigana = document.getElementById("furigana");
const redraw = () => {
  for (const image of document.querySelectorAll("figure img")) {
    const file = image.getAttribute("src").split("#")[0];
    image.setAttribute("src", furigana.checked ? file : `${file}#${furigana.dataset.plain}`);
  }
};
const remembering = (use) => {
  try {
    return use(localStorage);
  } catch {
    return null; // A private window may have no storage.
  }
};
furigana.addEventListener("change", () => {
  remembering((storage) => storage.setItem("printkit-furigana", furigana.checked));
  redraw();
});
if (remembering((storage) => storage.getItem("printkit-furigana")) === "false") {
  furigana.checked = false;
  redraw();
}
