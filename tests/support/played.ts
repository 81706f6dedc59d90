import { run, seededDice } from '@/core/dice/step'
import { recordMission } from '@/games/halo/rules/advancement/ledger'
import { blowOf } from '@/games/halo/rules/play/blow'
import { takeDamage } from '@/games/halo/rules/play/damage'
import { spendShot, usesOf } from '@/games/halo/rules/play/firing'
import { reportOf } from '@/games/halo/rules/play/harm'
import { defaultRules } from '@/games/halo/rules/outline'
import { catalogue, sequentialIds } from './halo'
import { stakes } from './play'
import { randomCharacter } from './random-character'
import { characterRecord } from './records'

/** A character drawn by the creation code, back from a mission where it fired and was hit. */
export function playedCharacter(id, seed, changes = {}) {
  const dice = seededDice(seed)
  const rules = defaultRules()
  const made = run(randomCharacter({ catalogue, rules }, {}, sequentialIds()), dice)
  let { sheet } = made
  for (const weapon of sheet.build.items.filter(({ entry }) => entry.kind === 'weapon')) {
    sheet = spendShot(sheet, weapon, usesOf(weapon)[0] ?? null).sheet
  }
  const blow = blowOf(20 + dice(60), ['piercing'])
  const outcome = run(takeDamage({ sheet, rules }, blow, stakes()), dice)
  const mission = { date: '2552-08-30', title: 'Reach', level: 'normal', base: 10 * dice(20) }
  const played = recordMission({ sheet: outcome.sheet, rules }, mission, 'mission')
  return {
    fresh: characterRecord(id, { name: made.name, ...changes, sheet: made.sheet }),
    record: characterRecord(id, { name: made.name, ...changes, sheet: played }),
    report: reportOf('Ambush', sheet, outcome),
  }
}
