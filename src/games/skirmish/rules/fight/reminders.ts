import { event, type RuleEvent } from '@/core/dice/log'
import type { Source } from '@/core/explain/source'
import { msg, type MessageKey } from '@/core/i18n/message'

/** Rules that depend on positions, which only the players can see. Each is kept if it applies. */
export const reminders = (...all: [applies: unknown, MessageKey, Source][]): RuleEvent[] =>
  all.flatMap(([applies, key, source]) => (applies ? event(msg(key), source) : []))
