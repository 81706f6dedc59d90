import { msg, Refusal } from '@/rules/core/message'
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from './limits'

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1))
}

/** Checked on the text, before anything recursive sees the data, and before it fills the memory. */
function refuseExcess(text: string): void {
  let depth = 0
  let values = 0
  let inString = false
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (inString) {
      if (character === '\\') index++
      else if (character === '"') inString = false
    } else if (character === '"') inString = true
    else if (character === '}' || character === ']') depth--
    else if (character === '{' || character === '[' || character === ',') {
      if (character !== ',' && ++depth > MAX_JSON_DEPTH)
        throw new Refusal(msg('problem.tooDeep', { limit: MAX_JSON_DEPTH }))
      if (++values > MAX_JSON_VALUES)
        throw new Refusal(msg('problem.tooManyValues', { limit: MAX_JSON_VALUES }))
    }
  }
}

/** Engines word their syntax errors differently and often give no position, so a second parser finds it. */
async function syntaxRefusal(text: string): Promise<Refusal> {
  const { visit } = await import('jsonc-parser')
  try {
    const onError = (_code: number, offset: number, length: number, line: number, column: number): never => {
      const cut = offset + length >= text.trimEnd().length && !text.trimEnd().endsWith('}')
      const key = cut || offset >= text.trimEnd().length ? 'problem.truncated' : 'problem.syntax'
      throw new Refusal(msg(key, { line: line + 1, column: column + 1 }))
    }
    visit(text, { onError }, { disallowComments: true })
  } catch (error) {
    if (error instanceof Refusal) return error
  }
  return new Refusal(msg('problem.syntax', { line: 1, column: 1 }))
}

export async function parseJson(text: string): Promise<unknown> {
  refuseExcess(text)
  try {
    return JSON.parse(text)
  } catch {
    throw await syntaxRefusal(text)
  }
}
