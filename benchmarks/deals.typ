// The baseline: plain deal sheets with no art. A card is a rounded box with a rank and one suit.
#set page(paper: "a4", margin: 0pt)
#set text(font: "BIZ UDPGothic", lang: "ja", top-edge: "baseline")

#let signs = (S: "♠", H: "♥", D: "♦", C: "♣")
#let put(x, y, body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)
#let square(round, n, drop, body) = put(
  49 + 56 * calc.rem(n, 9),
  125 + 340 * round + 96 * calc.quo(n, 9) + drop,
  body,
)

#let card(code) = {
  let suit = code.last()
  set text(fill: if suit in "HD" { rgb("#cc0000") } else { black })
  box(width: 48pt, height: 68pt, radius: 4pt, stroke: 0.6pt, {
    put(4, 16, text(14pt, if code == "JK" { code } else { code.slice(0, -1) }))
    put(11, 52, text(26pt, signs.at(suit, default: "★")))
  })
}

#let labels = for (round, title) in ("前半戦", "後半戦").enumerate() {
  square(round, 0, -12, text(13pt, title))
  for n in range(27) {
    square(round, n, 79, box(width: 48pt, align(center, text(8pt, str(n + 1)))))
  }
}

#for deal in json(bytes(sys.inputs.deals)) {
  page({
    put(49, 70, text(20pt)[配札シート #deal.seed No.#deal.number])
    labels
    for (round, track) in deal.tracks.enumerate() {
      for (n, code) in track.enumerate() { square(round, n, 0, card(code)) }
    }
  })
}
