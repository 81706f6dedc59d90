import type { Mission } from '@/games/halo/rules/advancement/ledger'
import type { Subject } from '@/games/halo/rules/sheet'
import { knownLevel } from '@/games/halo/rules/fight/state'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { today } from '@/formats/today'

/** The campaign's current mission. Without one, the last level is proposed, as a table tends to keep to it. */
export function nextMission({ sheet, rules }: Subject): Mission {
  const { mission } = useCampaign()
  const last = sheet.build.ledger.findLast((line) => line.kind === 'mission')
  return {
    date: today(),
    title: mission?.name ?? '',
    level: knownLevel((mission ?? last)?.level),
    base: rules.tables['award.mission'].value,
  }
}
