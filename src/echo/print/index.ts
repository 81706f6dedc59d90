import { loadEchoMessages } from '@/locales/translator'
import { saveDocument, startDocument } from '@/print/document'
import { space } from '@/print/layout/block'
import { addCards } from '@/print/layout/cards'
import { addChapter } from '@/print/layout/pages'
import type { Printed, PrintOptions, ReadFont } from '@/print/options'
import type { Deck } from '@/core/echo/deck'
import { CARD_SIZE, cardFace } from './card'
import { legend } from './legend'

/** Each deck starts a page. One legend at the end serves them all. */
export async function printDecks(
  decks: readonly Deck[],
  options: PrintOptions,
  readFont: ReadFont,
  onProgress?: (share: number) => void,
): Promise<Printed> {
  const [press] = await Promise.all([startDocument(options, readFont), loadEchoMessages()])
  const { translator } = press
  decks.forEach((deck, done) => {
    // A face is of a fixed height, so it never runs on to a second card.
    const cards = deck.cards.map((card, index) => ({
      body: cardFace(translator, deck, card, index + 1),
      sequel: () => space(0),
    }))
    addCards(
      { ...press, onProgress: (share) => onProgress?.((done + share) / decks.length) },
      { size: CARD_SIZE, cards },
    )
  })
  addChapter(press, legend(press, decks))
  return saveDocument(
    press,
    translator.t('echo.print.title', { count: decks.length, name: decks[0]?.name ?? '' }),
  )
}
