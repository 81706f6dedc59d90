import { computed } from 'vue'
import { fighterAsCharacter } from '@/core/fight/characters'
import { logged, withFighter, type Fighter } from '@/core/fight/fight'
import { about } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { useFight } from '@/ui/features/fight/context'
import { nameOf } from '@/ui/kit/i18n'
import { provideCharacter, type OpenCharacter } from './context'

/** Below the caller, a figure of the open fight stands as the open character, so that a sheet's panels work on it. */
export function provideFighter(fighter: () => Fighter): OpenCharacter {
  const { fight, edit, editWithUndoOffer } = useFight()
  const open: OpenCharacter = {
    id: fighter().characterId ?? fighter().id,
    character: computed(() => fighterAsCharacter(fight.value, fighter())),
    edit(what, { sheet = fighter().sheet }, { reports = [], offerUndo } = {}) {
      const label = msg('history.edit', { what, name: nameOf(fighter()) })
      const next = withFighter(fight.value, fighter().id, { sheet })
      if (reports.length > 0)
        edit(label, logged({ fight: next, reports: reports.map((it) => about([fighter()], it)) }))
      else if (offerUndo) editWithUndoOffer(label, next)
      else edit(label, next)
    },
  }
  provideCharacter(open)
  return open
}
