import { expect, it } from 'vitest'
import { isMessageKey, loadGameMessages } from '@/locales/translator'
import { RULE_OPTIONS, TABLE_RANGES } from '@/games/cry-havoc/rules/ruleset'
import { referenceTopics } from '@/games/cry-havoc/ui/reference/topics'

await loadGameMessages('cry-havoc')

it('has words for every page of the rules, and a page for every table and option', () => {
  const keys = referenceTopics.flatMap(({ id }) => [`cry-havoc.topic.${id}`, `cry-havoc.topic.${id}.text`])
  expect(keys.filter((key) => !isMessageKey(key))).toEqual([])
  const listed = referenceTopics.flatMap(({ figures, options }) => [...figures, ...options])
  const tables = Object.keys(TABLE_RANGES).map((key) => key.split('.')[0])
  expect(new Set(listed)).toEqual(new Set([...tables, ...RULE_OPTIONS]))
})
