import * as z from 'zod'
import { MAX_DESCRIPTION_LENGTH } from '@/core/catalogue/fields'
import { msg } from '@/core/i18n/message'
import { nameSchema, textSchema } from '@/core/i18n/text'
import { abilityShape, type AbilityKind } from './kind'

const schema = z.strictObject({
  kind: z.literal('rule'),
  name: nameSchema(),
  text: textSchema(MAX_DESCRIPTION_LENGTH).default(''),
  ...abilityShape,
})

/** Words for the table to apply, such as "Homing". */
export const rule: AbilityKind<typeof schema> = {
  schema,
  blank: { kind: 'rule', name: { fr: 'Règle spéciale', en: 'Special rule' }, text: '' },
  describe: ({ name, text }) => (text === '' ? name : msg('halo.ability.named', { name, line: text })),
}
