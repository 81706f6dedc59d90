import type { Label } from '@/core/i18n/message'
import { unarmedCheck } from '@/games/halo/rules/attacks'
import {
  characteristicCheck,
  commandCheck,
  initiativeCheck,
  skillCheck,
  type Check,
} from '@/games/halo/rules/checks'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Subject } from '@/games/halo/rules/sheet'
import { skillRows } from '@/games/halo/rules/skills'
import { sortedBy } from '@/ui/kit/i18n'
import { characteristicsOf, isVehicle } from '@/games/halo/rules/machines'

export interface CheckGroup {
  id: 'characteristics' | 'trained' | 'other' | 'untrained'
  checks: Check[]
}

/** Every test that a character can be asked for, as a menu lists them. Each one's `figure` names it. */
export function checkGroups(subject: Subject, catalogue: HaloCatalogue): CheckGroup[] {
  const rows = skillRows(subject.sheet, catalogue)
  const skills = (trained: boolean): Check[] =>
    sortedBy(
      rows.filter(({ level }) => level > 0 === trained).map((row) => skillCheck(subject, row)),
      ({ label }): Label => label,
    )
  const scores: CheckGroup = {
    id: 'characteristics',
    checks: characteristicsOf(subject.sheet).map((key) => characteristicCheck(subject, key)),
  }
  if (isVehicle(subject.sheet))
    return [scores, { id: 'other', checks: [initiativeCheck(subject), unarmedCheck(subject)] }]
  return [
    scores,
    { id: 'trained', checks: skills(true) },
    { id: 'other', checks: [initiativeCheck(subject), commandCheck(subject), unarmedCheck(subject)] },
    { id: 'untrained', checks: skills(false) },
  ]
}
