// Reads back the firing line of a post.
import { withStated } from '@/core/catalogue/entry'
import { msg, type Label } from '@/core/i18n/message'
import { spellingsOf } from '@/core/i18n/text'
import { sameData } from '@/core/data/hash'
import { PostedLines } from '@/formats/post/posted'
import { costOf, fireModes } from '@/games/halo/rules/ammunition'
import type { EntryOf } from '@/games/halo/rules/entries'
import { FACT_SEPARATOR } from '@/games/halo/rules/firing-line'
import { inUse, withItemState } from '@/games/halo/rules/items'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import { FIRE_FAMILIES, FIRE_MODES } from '@/games/halo/rules/vocabulary'

const FACTS = 'facts'

function withFacts(sheet: Sheet, weapon: Item<'weapon'>, facts: string[]): Sheet {
  const posted = new PostedLines(`${FACTS}: ${facts.join(' · ')}`)
  const figures = (name: Label): number[] => posted.figures(FACTS, name)
  const [rounds, charge, cooling] = (['rounds', 'charge', 'resistance'] as const).map((it) =>
    figures(msg(`halo.block.${it}`)),
  )
  const [left = 0, full = 0] = [...(rounds ?? []), ...(charge ?? [])]
  const [cool = 0, resistance = 0] = cooling ?? []
  const modes = FIRE_MODES.filter((mode) => figures(msg(`halo.fireMode.${mode}`)).length > 0)
  const fireFamily = FIRE_FAMILIES.find((it) =>
    sameData(fireModes({ ...weapon.entry, fireFamily: it }), modes),
  )
  const stated: Partial<EntryOf<'weapon'>> = {
    ...(rounds?.length && { feed: 'rounds', capacity: full }),
    ...(charge?.length && { feed: 'energy', charge: full, resistance }),
    range: figures(msg('halo.block.range'))[0] ?? 0,
    blastRadius: figures(msg('halo.block.blast'))[0] ?? 0,
    ...(modes.length > 0 && fireFamily && { fireFamily }),
  }
  let armed = Object.entries(stated).reduce((so, [field, value]) => withStated(so, field, value), weapon)
  const [, , salvo] = figures(msg('halo.fireMode.salvo'))
  if (salvo && salvo !== costOf(armed.entry, 'salvo')) armed = withStated(armed, 'salvoRounds', salvo)
  const items = sheet.build.items.map((it) => (it.uid === weapon.uid ? armed : it))
  return withItemState({ ...sheet, build: { ...sheet.build, items } }, armed, {
    spent: Math.max(0, full - left),
    heat: Math.max(0, resistance - cool),
  })
}

/** Each part goes to the next weapon of its name. */
export function withFiring(start: Sheet, parts: readonly string[]): Sheet {
  const waiting = inUse(start, 'weapon')
  return parts.reduce((sheet, part) => {
    const opening = ({ entry }: Item): string | undefined =>
      spellingsOf(entry.name)
        .map((it) => it + FACT_SEPARATOR)
        .find((it) => part.startsWith(it))
    const at = waiting.findIndex(opening)
    const [weapon] = at < 0 ? [] : waiting.splice(at, 1)
    return weapon
      ? withFacts(sheet, weapon, part.slice(opening(weapon)?.length).split(FACT_SEPARATOR))
      : sheet
  }, start)
}
