import { msg, type Label } from '@/core/i18n/message'
import { masterOf } from '@/games/cry-havoc/rules/fight/links'
import { listed, namesOf } from '@/games/cry-havoc/rules/fight/plan'
import {
  figuresIn,
  hasZoneOfControl,
  isOnTable,
  markersOf,
  type Arena,
  type HavocFighter,
} from '@/games/cry-havoc/rules/fight/state'
import { strength } from '@/games/cry-havoc/rules/fight/strength'
import { words, type Words } from '@/games/cry-havoc/rules/fight/words'
import { isPerson, profileOf, statusCode } from '@/games/cry-havoc/rules/figure'
import { withState } from '@/games/cry-havoc/rules/sheet'
import { ailmentsOf, equipmentLabels } from '@/games/cry-havoc/rules/stat-block'
import { SCORES } from '@/games/cry-havoc/rules/vocabulary'
import { dotted } from '@/ui/kit/i18n'
import type { Chip, Tone } from '@/ui/features/miniatures/board'

/** The ids of each side's commander and staff. */
export interface Posts {
  commanders: string[]
  staff: string[]
}

export function chipsOf({ fight }: Arena, figure: HavocFighter, posts: Posts): Chip[] {
  const { id, sheet, status } = figure
  const toned = (tone: Tone, ...labels: (Label | false | null)[]): Chip[] =>
    listed(...labels).map((label) => ({ label, tone }))
  const naming = (chip: Words<'chip.'>, ...ids: (string | null | undefined)[]): Label | false => {
    const names = namesOf(figuresIn(fight, listed(...ids)))
    return names.length > 0 && words(`chip.${chip}`, { names })
  }
  const ailments = toned('bad', ...ailmentsOf(withState(sheet, { stunned: 0 })))
  if (!isOnTable(figure)) return [...ailments, ...toned('muted', ...markersOf(figure))]
  const formation = status.formation && msg(`cry-havoc.formation.${status.formation}`)
  return [
    ...toned(
      'accent',
      posts.commanders.includes(id) && !figure.leads && words('chip.commander'),
      posts.staff.includes(id) && words('chip.staff'),
    ),
    ...ailments,
    ...toned(
      'warn',
      sheet.state.stunned > 0 && words('chip.stunned', { turns: sheet.state.stunned }),
      ...markersOf(figure),
      status.captivity === 'held' && (naming('guarded', ...status.guardIds) || words('chip.unguarded')),
      status.ferocious && words('chip.ferocious'),
      status.frenzied && words('chip.frenzied'),
      status.pike !== 'held' && words(`pike.${status.pike}`),
    ),
    ...toned(
      'shield',
      formation && (status.secondRank ? words('chip.secondRank', { formation }) : formation),
      status.braced && words('chip.braced'),
      status.cover > 0 && words('chip.cover', { cover: status.cover }),
      status.rallying && words('chip.rallying'),
      status.harassing && words('chip.harassing'),
      naming('loader', status.loaderId),
      naming('dive', status.dive?.targetId),
      naming('clings', status.clingsTo),
    ),
    ...toned(
      'muted',
      status.shots.length > 0 && words('chip.unloaded'),
      status.away && words('chip.away'),
      !hasZoneOfControl(figure) && words('chip.noZone'),
    ),
  ]
}

/** ATT-DEF-MVT as they stand, then what it carries or whose it is. */
export function detailOf({ fight, rules }: Arena, figure: HavocFighter): string {
  const { sheet } = figure
  const master = masterOf(fight, figure)
  return dotted(
    listed<Label>(
      SCORES.map((key) => strength(figure, key, rules).value).join('-'),
      isPerson(sheet) && statusCode(profileOf(sheet)),
      ...equipmentLabels(sheet),
      master && words('chip.master', { names: master.name }),
    ),
  )
}
