import { chunk, partition } from 'es-toolkit/array'
import { relationshipsInWords } from '@/core/campaign/relationships'
import { PERSONA_LINES, personaOf } from '@/core/character/persona'
import type { SheetRequest } from '@/print/games'
import { present, row, space, stack, together, type Block } from '@/print/layout/block'
import type { Color } from '@/print/layout/canvas'
import { accentColor } from '@/print/layout/marks'
import { ruledRow } from '@/print/layout/table'
import { rich, text } from '@/print/layout/text'
import { GUTTER, RULE, STYLES } from '@/print/layout/theme'
import { likenessCell } from '@/print/likeness'
import { captioned, DETAIL_SIZE, prose, SECRET } from './look'
import { textsShown, type MissionMatter } from './matter'

const LIKENESS = 46
const SMALL_LIKENESS = 32
const ABREAST = 2
const TALLEST_WHOLE = 260
const TALLEST_PICTURE = 150

interface Person extends SheetRequest {
  accent: Color
  traits: string[]
}

function identity(
  { translator: { t }, gmNotes }: MissionMatter,
  { name, dossier, accent, traits }: Person,
): Block {
  const { character } = dossier
  const { occupation, attitude, status } = personaOf(character)
  const isPlayers = character.role === 'player'
  const standing = present([
    isPlayers && (character.player.trim() || t('cast.role.player')),
    gmNotes && !isPlayers && attitude !== 'neutral' && t(`persona.attitude.${attitude}`),
    gmNotes && status !== 'alive' && t(`persona.status.${status}`),
  ])
  const who = [...new Set([occupation.trim(), ...traits])].filter(Boolean)
  return stack([
    rich([
      [name, { ...STYLES.figure, size: 11.5 }],
      standing.length > 0 && [
        `   ${standing.join(' · ')}`,
        { ...STYLES.label, color: isPlayers ? accent : SECRET },
      ],
    ]),
    text(who.join(' · '), { ...STYLES.note, size: 8.4, color: accent }),
  ])
}

/** A captioned line for each thing that is known of them. */
function details(matter: MissionMatter, { dossier, accent }: Person): Block[] {
  const { t, say } = matter.translator
  const persona = personaOf(dossier.character)
  const style = { ...STYLES.body, size: DETAIL_SIZE }
  const lines = PERSONA_LINES.filter((line) => persona[line].trim() !== '').map((line) =>
    captioned(
      t(`persona.${line}`),
      line === 'motive' || line === 'secret' ? SECRET : accent,
      text(persona[line].trim(), style, { leading: 1.32 }),
    ),
  )
  const texts = textsShown(dossier, matter.gmNotes)
    .filter((field) => dossier.character[field].trim() !== '')
    .map((field) => {
      const color = field === 'gmNotes' ? SECRET : accent
      const body = prose(matter, dossier.character[field], DETAIL_SIZE, color, TALLEST_PICTURE)
      return captioned(t(`character.${field}`), color, body)
    })
  const ties = relationshipsInWords(matter.setting.campaign, dossier.id, matter.characterName).map(say)
  const related =
    ties.length > 0 &&
    captioned(t('relationship.title'), accent, text(ties.join('\n'), style, { leading: 1.32 }))
  return present([...lines, related, ...texts])
}

/** Those with only a name and a trade come first, side by side. The others get a row each. */
export function castList(matter: MissionMatter): Block {
  const people = matter.cast.map((request) => {
    const { game, character, campaign } = request.dossier
    const { traits, accent } = game.glance(character.sheet, campaign.ruleset)
    const person = { ...request, accent: accentColor(accent), traits: traits.map(matter.translator.say) }
    return { person, head: identity(matter, person), lines: details(matter, person) }
  })
  const [brief, described] = partition(people, ({ lines }) => lines.length === 0)
  const tiles = brief.map(({ person, head }) =>
    row([likenessCell(person, SMALL_LIKENESS), head], 7, 'middle'),
  )
  const rows = [
    ...chunk(tiles, ABREAST).map((some) =>
      row(
        Array.from({ length: ABREAST }, (_, index) => some[index] ?? space(0)),
        GUTTER,
      ),
    ),
    ...described.map(({ person, head, lines }) =>
      row([likenessCell(person, LIKENESS), stack([head, stack(lines, 1)], 3)], 9),
    ),
  ]
  return stack(rows.map((it) => together(ruledRow(it, 5, RULE), TALLEST_WHOLE)))
}
