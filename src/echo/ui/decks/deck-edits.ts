import { msg, type Label } from '@/core/i18n/message'
import { MAX_NAME_LENGTH, type Text } from '@/core/i18n/text'
import type { Card, Deck } from '@/core/echo/deck'
import { blankCard, withCards, withDeck, withoutDeck } from '@/echo/rules/editing'
import { SYSTEM_CREDIT } from '@/echo/rules/house-decks'
import { keyOfDeck, useDecks, type ListedDeck } from '@/echo/ui/decks'
import { inEachLanguage } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { usePacks } from '@/ui/features/library/packs'
import { useWorkspace } from '@/ui/features/workspace/workspace'

/** Room for " (copy 12)" after a name. */
const COPY_MARK_LENGTH = 15

/** Those that bring a deck return its key. */
interface DeckEdits {
  create(): string
  copy(deck: Deck): string
  importPack(): Promise<string | undefined>
  exportPack(listed: ListedDeck): Promise<void>
  describe(listed: ListedDeck, label: Label, words: Partial<Pick<Deck, 'name' | 'credit'>>): void
  setCards(listed: ListedDeck, label: Label, cards: Card[], offerUndo?: boolean): void
  remove(listed: ListedDeck): void
}

/** A new deck goes to the pack that receives edits; any other is changed in the pack that holds it. */
export function useDeckEdits(): DeckEdits {
  const workspace = useWorkspace()
  const packs = usePacks()
  const decks = useDecks()

  function freeName(nameFor: (number: number) => Label): Text {
    const taken = new Set(decks.all.map(({ deck }) => inEachLanguage((words) => words.say(deck.name)).en))
    for (let number = 1; ; number++) {
      const name = inEachLanguage((words) => words.say(nameFor(number)))
      if (!taken.has(name.en)) return name
    }
  }

  function add(contents: Omit<Deck, 'id' | 'source'>): string {
    const deck: Deck = { ...contents, id: newId(), source: 'user' }
    packs.editOwn(msg('echo.decks.added', { name: deck.name }), (pack) => withDeck(pack, deck))
    return keyOfDeck(packs.receiving?.id ?? null, deck.id)
  }

  function save({ packId }: ListedDeck, label: Label, deck: Deck, offerUndo = false): void {
    if (packId) packs.edit(label, packId, (pack) => withDeck(pack, deck), offerUndo)
  }

  return {
    create() {
      const name = freeName((number) => msg('echo.decks.mine', { number }))
      return add({ name, credit: SYSTEM_CREDIT, cards: [blankCard()] })
    },
    copy(deck) {
      const room = MAX_NAME_LENGTH - COPY_MARK_LENGTH
      const name = inEachLanguage((words) => words.say(deck.name).slice(0, room))
      return add({ ...deck, name: freeName((number) => msg('echo.decks.copyOf', { name, number })) })
    },
    async importPack() {
      const known = new Set(decks.all.map(({ key }) => key))
      await packs.chooseAndImport()
      return decks.all.find(({ key }) => !known.has(key))?.key
    },
    async exportPack({ packId }) {
      const data = workspace.data.get('pack', packId)
      if (packId && data) await packs.exportPack({ id: packId, type: 'pack', data })
    },
    describe: (listed, label, words) => save(listed, label, { ...listed.deck, ...words }),
    setCards: (listed, label, cards, offerUndo) =>
      save(listed, label, withCards(listed.deck, cards), offerUndo),
    remove({ packId, deck: { id, name } }) {
      if (packId) packs.edit(msg('history.removed', { name }), packId, (pack) => withoutDeck(pack, id), true)
    },
  }
}
