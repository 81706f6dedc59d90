import type { Mission } from '@/rules/halo/advancement/ledger'
import type { Subject } from '@/rules/halo/sheet'
import { knownLevel } from '@/rules/halo/fight/state'
import { useCampaign } from '@/ui/stores/campaign'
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
