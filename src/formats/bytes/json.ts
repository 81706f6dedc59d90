import { msg, Refusal } from '@/core/i18n/message'
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from '@/formats/limits'

/** The closing quote, or the end of the text. Most of a file is strings, which a search crosses faster than a loop. */
function endOfString(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let escapes = 0
    while (text[quote - 1 - escapes] === '\\') escapes++
    if (escapes % 2 === 0) return quote
  }
  return text.length
}

/** Checked on the text, before anything recursive sees the data, and before it fills the memory. */
function refuseExcess(text: string): void {
  let depth = 0
  let values = 0
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (character === '"') index = endOfString(text, index)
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
