// What a table would import, as plain values to compare.
import { translatorFor } from '@/locales/translator'
import { game } from './records'
import { planOf, targetOf } from './roster-table'

const { say } = translatorFor('en')
const rules = game.defaultRuleset()
const stacks = (list) =>
  list.map(({ entry, quantity = 1, level }) =>
    [say(entry.name), level ?? (quantity > 1 ? quantity : [])].flat().join(' '),
  )

export function summary({ characters, entries, campaign, problems, warnings }) {
  const people = characters.map(({ record: { data } }) => {
    const { build } = data.sheet
    const { hitPoints, maxHitPoints, armorClass } = game.statBlock(data.sheet, rules).derived
    return {
      ...{ ...data, ...build.scores, hitPoints, maxHitPoints, armorClass },
      ...{ items: stacks(build.items), skills: stacks(build.skills), talents: stacks(build.talents) },
      species: build.species?.entry.id,
      career: build.career && say(build.career.entry.name),
      squad: campaign.data.squads.find(({ id }) => id === data.squadId)?.name,
    }
  })
  return {
    people,
    entries: entries.map(({ entry }) => entry),
    problems: problems.map(say),
    told: warnings.map(say).join('\n'),
  }
}
export const read = async (file, options) => summary(await planOf(file, targetOf(), options))
