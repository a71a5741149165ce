// The files to print, to publish and to sell.

import { h, useEffect, useState } from "../../vendor/preact.js";
import { icon, tickBox } from "../../viewer/controls.js";
import { problemList } from "../../viewer/problems.js";
import { call } from "../calls.js";
import { Running } from "../errand.js";
import { button, card, note, placeButton, typedIn } from "../parts.js";
import { say } from "../say.js";
import { useErrand, useWorkshop } from "../use.js";

/** @typedef {{name: string, label: string, path: string, bytes: number}} MadeFile */
/** @typedef {{files: MadeFile[], warnings: import("../types").Problem[], description?: string}} Made */

const PROFILES = [
  [
    "home",
    say("おうちのプリンター", "At home"),
    say("1ページずつ。画面で読むのにも。", "Page by page, and for the screen."),
  ],
  [
    "booklet",
    say("コンビニ", "Convenience store"),
    say("両面に刷って折ると、中とじの本に。", "Two-sided sheets that fold into a book."),
  ],
  [
    "press",
    say("印刷所", "Print shop"),
    say("塗り足しつきの CMYK。入稿の検査つき。", "CMYK with bleed, and preflighted."),
  ],
];

/** @param {string} kind */
const useMaking = (kind) => /** @type {ReturnType<typeof useErrand<Made>>} */ (useErrand(kind));

/** @param {{kind: string, of: ReturnType<typeof useMaking>}} props */
function Files({ kind, of: { errand } }) {
  const workshop = useWorkshop();
  const [isCopied, setIsCopied] = useState(false);
  if (errand?.status !== "done" || !errand.result) return null;
  const { files, warnings, description } = errand.result;
  const address = (/** @type {MadeFile} */ each) =>
    `/made/${kind}/${encodeURIComponent(each.name)}?${workshop.query}&v=${errand.revision}`;
  const isImage = (/** @type {MadeFile} */ each) => each.name.endsWith(".png");
  const copy = () => navigator.clipboard.writeText(description ?? "").then(() => setIsCopied(true));
  const folder = files[0].path.replace(/[^/]*$/, "");
  return h(
    "div",
    { class: "made" },
    warnings.length > 0 &&
      h(
        "div",
        { class: "box warned" },
        h("strong", null, say("確かめてほしいところ", "Worth a look")),
        problemList(warnings, placeButton(workshop)),
      ),
    h(
      "ul",
      { class: "files" },
      files
        .filter((each) => !isImage(each))
        .map((each) =>
          h(
            "li",
            { key: each.name },
            h(
              "a",
              { href: address(each), download: each.name },
              icon("download"),
              h("strong", null, each.label || each.name),
              h("small", null, `${each.label && each.name} ${Math.ceil(each.bytes / 1000).toLocaleString()} KB`),
            ),
          ),
        ),
    ),
    files.some(isImage) &&
      note(say("商品ページの画像です。クリックで保存できます。", "Images for the listing. Click one to save it.")),
    files.some(isImage) &&
      h(
        "ul",
        { class: "images" },
        files
          .filter(isImage)
          .map((each) =>
            h(
              "li",
              { key: each.name },
              h("a", { href: address(each), download: each.name }, h("img", { src: address(each), alt: each.name })),
            ),
          ),
      ),
    description && [
      h(
        "label",
        { class: "labelled" },
        h("span", null, say("商品の説明", "The listing's description")),
        h("textarea", { readonly: true, rows: 7, value: description }),
      ),
      button(isCopied ? say("コピーしました", "Copied") : say("説明をコピー", "Copy the description"), copy),
    ],
    note(
      say(`スタジオのフォルダーの ${folder} にも入っています。`, `They are also in ${folder}, in the studio's folder.`),
    ),
  );
}

export function Make() {
  const [booth, pdfs, web] = [useMaking("booth"), useMaking("pdfs"), useMaking("web")];
  const [asked, setAsked] = useState({ profile: "home", mono: false, fair: false });
  const [url, setUrl] = useState("");
  const { query } = useWorkshop();
  const showFor = (/** @type {string} */ profile) => void call(query, "show_for", { profile }).catch(() => null);
  useEffect(() => showFor(asked.profile), [asked.profile]);
  useEffect(() => () => showFor("home"), []);
  return [
    card(
      say("BOOTH で売る", "Sell on BOOTH"),
      note(
        say(
          "本を確かめてから、ダウンロード用の ZIP、商品の画像、説明文を作ります。",
          "The book is checked, and then its ZIP, images and description are made.",
        ),
      ),
      h(Running, {
        of: booth,
        label: say("出品セットを作る", "Make the package"),
        onStart: () => booth.start("make_booth"),
      }),
      h(Files, { kind: "booth", of: booth }),
    ),
    card(
      say("印刷する", "Print"),
      h(
        "div",
        { class: "options", role: "radiogroup", "aria-label": say("どこで印刷するか", "Where to print") },
        PROFILES.map(([profile, label, about]) =>
          h(
            "label",
            null,
            h("input", {
              type: "radio",
              name: "profile",
              checked: asked.profile === profile,
              onChange: () => setAsked({ ...asked, profile }),
            }),
            h("span", null, h("strong", null, label), h("small", null, about)),
          ),
        ),
      ),
      h(
        "div",
        { class: "row" },
        tickBox(say("白黒", "Black and white"), asked.mono, (mono) => setAsked({ ...asked, mono })),
        tickBox(
          say("即売会の説明書・ラベル・看板も", "Also a leaflet, label and sign for a fair"),
          asked.fair,
          (fair) => setAsked({ ...asked, fair }),
        ),
      ),
      h(Running, {
        of: pdfs,
        label: say("PDF を作る", "Make the PDFs"),
        onStart: () => pdfs.start("make_pdfs", asked),
      }),
      h(Files, { kind: "pdfs", of: pdfs }),
      asked.profile === "press" &&
        note(
          say(
            "塗り足し・インクの量・書体を検査して、通ったものだけを作ります。ページの「ガイド」で、切れる位置を見られます。",
            "A file is made only if its bleed, ink and fonts pass. Guides, above the pages, show where they are cut.",
          ),
        ),
      asked.profile === "booklet" &&
        note(
          say(
            "コピー機では、ルールブックを「小冊子：しない」「両面：短辺とじ」で印刷し、重ねて半分に折ります。",
            "Print the rulebook two-sided, flipping on the short edge, with the copier's booklet mode off. Fold the sheets together.",
          ),
        ),
    ),
    card(
      say("ウェブにのせる", "Put it on the web"),
      note(
        say(
          "スマホで読めるページと、ブログにはる記事を作ります。",
          "A page that reads on a phone, and an article to paste into a blog.",
        ),
      ),
      h(
        "label",
        { class: "labelled" },
        h("span", null, say("のせる場所のアドレス（決まっていれば）", "Its address, if you know it")),
        h("input", {
          type: "url",
          placeholder: "https://",
          value: url,
          onInput: (/** @type {Event} */ event) => setUrl(typedIn(event)),
        }),
      ),
      h(Running, {
        of: web,
        label: say("ウェブ版を作る", "Make the web edition"),
        onStart: () => web.start("make_web", { url }),
      }),
      h(Files, { kind: "web", of: web }),
      web.errand?.status === "done" &&
        note(
          say(
            "ZIP を開くと、index.html をブラウザーで読めます。中身をまるごと、自分のサイトに置いてください。",
            "Unpack the ZIP to read index.html in a browser. Put all of it on your site.",
          ),
        ),
    ),
  ];
}
