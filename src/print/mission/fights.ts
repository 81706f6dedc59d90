import { sumBy } from 'es-toolkit/math'
import { groupedBy } from '@/core/data/objects'
import type { Fighter } from '@/core/fight/fight'
import { stemOf } from '@/core/i18n/numbering'
import type { FightRating } from '@/print/games'
import { padded, row, stack, together, type Block } from '@/print/layout/block'
import { panel } from '@/print/layout/ornaments'
import { hairline } from '@/print/layout/table'
import { fitted, rich, text } from '@/print/layout/text'
import { GUTTER, RULE, STYLES, tint } from '@/print/layout/theme'
import { ACCENT, captioned, DETAIL_SIZE, prose, SECRET } from './look'
import type { MissionMatter, RatedFight } from './matter'

const RATING_WIDTH = 150
const CENTRED = { align: 'center' } as const

/** As in "Unggoy × 6, Sangheili (hidden)". */
function roll({ translator: { t } }: MissionMatter, fighters: readonly Fighter[]): string {
  const kinds = groupedBy(
    fighters,
    ({ name, hidden, characterId }) => `${hidden} ${characterId ?? stemOf(name)}`,
  )
  const names = [...kinds.values()].map(([{ name, hidden }, ...others]) => {
    const words = others.length > 0 ? `${stemOf(name)}\u00a0×\u00a0${others.length + 1}` : name.trim()
    const named = words || t('character.unnamed')
    return hidden ? t('dossier.hidden', { name: named, count: others.length + 1 }) : named
  })
  return names.join(', ')
}

function sides(matter: MissionMatter, { fight }: RatedFight): Block[] {
  const { translator, setting } = matter
  const { t, say } = translator
  const { bands } = setting.game
  return fight.sides.flatMap(({ id, name }) => {
    const fighters = fight.fighters.filter(({ sideId }) => sideId === id)
    if (fighters.length === 0) return []
    const points = sumBy(fighters, ({ sheet }) => bands?.cost?.(sheet, setting.campaign.ruleset) ?? 0)
    const strength = t('fight.strength', { name: say(name), count: fighters.length })
    return rich(
      [
        [`${strength}${points > 0 ? ` · ${t('dossier.points', { points })}` : ''}  `, STYLES.strong],
        [roll(matter, fighters), STYLES.body],
      ],
      { leading: 1.32 },
    )
  })
}

function ratingPanel({ translator: { t, say } }: MissionMatter, { level, details }: FightRating): Block {
  const content = stack([
    text(t('dossier.rating'), STYLES.label, CENTRED),
    fitted([[say(level), { ...STYLES.numeral, color: SECRET, capitals: true }]], CENTRED),
    ...details.map((it) => text(say(it), STYLES.note, CENTRED)),
  ])
  return panel(
    content,
    { top: 4, right: 5, bottom: 5, left: 5 },
    { stroke: SECRET, fill: tint(SECRET, 0.06) },
  )
}

function entry(matter: MissionMatter, rated: RatedFight): Block {
  const { t, say } = matter.translator
  const { fight, rating } = rated
  const phase = fight.phase === 'prepared' ? '' : t(`fight.phase.${fight.phase}`, { round: fight.round })
  const title = rich([
    [say(fight.name).trim() || t('character.unnamed'), { ...STYLES.figure, size: 11.5 }],
    phase !== '' && [`   ${phase}`, { ...STYLES.label, color: ACCENT }],
  ])
  const forces = stack([title, ...sides(matter, rated)], 2.5)
  const top = together(
    row([forces, rating && { width: RATING_WIDTH, block: ratingPanel(matter, rating) }], GUTTER),
  )
  const notes = fight.notes?.trim()
  const written = notes
    ? captioned(t('character.gmNotes'), SECRET, prose(matter, notes, DETAIL_SIZE, SECRET))
    : null
  return stack([padded(stack([top, written], 5), { top: 5, bottom: 6 }), hairline(RULE)])
}

export const fightList = (matter: MissionMatter): Block => stack(matter.fights.map((it) => entry(matter, it)))
