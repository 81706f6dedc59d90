import * as z from 'zod'
import { MAX_PROSE_LENGTH, textSchema, type Text } from './text'

/** Filled in by `src/locales`, so that keys are type-checked without the rules importing any words. @public */
export interface MessageKeys {}
export type MessageKey = keyof MessageKeys

/** A list is shown joined by commas. */
export type Param = number | Label | Label[]
export type Params = Record<string, Param>

/** Something to say, which becomes words only when shown. */
export interface Message {
  key: MessageKey
  params?: Params
}

export type Label = Text | Message

export function msg(key: MessageKey, params?: Params): Message {
  return params ? { key, params } : { key }
}

/** "Label: value", as each language punctuates it. */
export const labelled = (label: Param, value: Param): Message => msg('common.labelled', { label, value })

export function isMessage(label: Label): label is Message {
  return typeof label === 'object' && 'key' in label
}

/** Whether a number or a text passes the test, however deep among the parameters. */
export function someParam(param: Param, test: (leaf: number | Text) => boolean): boolean {
  if (Array.isArray(param)) return param.some((it) => someParam(it, test))
  if (typeof param === 'number' || !isMessage(param)) return test(param)
  return Object.values(param.params ?? {}).some((it) => someParam(it, test))
}

/** The label with each label among its parameters changed. */
export function withInnerLabels(label: Label, change: (inner: Label) => Label): Label {
  if (!isMessage(label) || !label.params) return label
  const changed = (param: Param): Param => {
    if (Array.isArray(param)) return param.map((it) => change(it))
    return typeof param === 'number' ? param : change(param)
  }
  const params = Object.entries(label.params).map(([name, param]) => [name, changed(param)] as const)
  return msg(label.key, Object.fromEntries(params))
}

/** The label with each of its plain strings changed, however deep. */
export function withTexts(label: Label, change: (text: string) => string): Label {
  return typeof label === 'string' ? change(label) : withInnerLabels(label, (it) => withTexts(it, change))
}

/** The first `count` labels, then an ellipsis if there are more. */
export function firstFew<Item extends Label>(labels: readonly Item[], count: number): (Item | string)[] {
  return [...labels.slice(0, count), ...(labels.length > count ? ['…'] : [])]
}

export const labelSchema: z.ZodType<Label> = z.lazy(() =>
  z.union([
    textSchema(MAX_PROSE_LENGTH),
    z.strictObject({
      key: z.string() as unknown as z.ZodType<MessageKey>,
      params: z.record(z.string(), z.union([z.number(), labelSchema, z.array(labelSchema)])).optional(),
    }),
  ]),
)

/** A failure meant for the user, in whichever language they read. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(JSON.stringify(reason))
    this.name = 'Refusal'
  }
}
