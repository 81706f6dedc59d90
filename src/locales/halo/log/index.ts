import { attackMessages } from '@/locales/halo/attack'
import { changeMessages } from '@/locales/halo/changes'
import { creationMessages } from '@/locales/halo/creation'
import { eventMessages } from '@/locales/halo/events'
import { fieldMessages } from '@/locales/halo/fields'
import { npcMessages } from '@/locales/halo/npcs'
import { outlineMessages } from '@/locales/halo/outline'
import { partyMessages } from '@/locales/halo/party'
import { playMessages } from '@/locales/halo/play'
import { progressMessages } from '@/locales/halo/progress'
import { ruleMessages } from '@/locales/halo/rules'
import { sheetMessages } from '@/locales/halo/sheet'
import { tableMessages } from '@/locales/halo/tables'
import { vocabularyMessages } from '@/locales/halo/vocabulary'

/** All that a roll made outside a fight can say. The dice log shows them before the rest of the game has loaded. */
export const logMessages = {
  ...attackMessages,
  ...changeMessages,
  ...creationMessages,
  ...eventMessages,
  ...fieldMessages,
  ...npcMessages,
  ...outlineMessages,
  ...partyMessages,
  ...playMessages,
  ...progressMessages,
  ...ruleMessages,
  ...sheetMessages,
  ...tableMessages,
  ...vocabularyMessages,
}
