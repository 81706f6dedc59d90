export type Values = Record<string, number | string>
export type Pattern = (values: Values) => string

/** How a language writes figures and dates, and chooses its plurals. */
export interface Conventions {
  /** By what follows the name in `{name, number}`. */
  styles: Record<string, (value: number) => string>
  pluralOf(count: number): string
}

function valueOf(values: Values, name: string): number | string {
  const value = values[name]
  if (value === undefined) throw new RangeError(`No value for {${name}}`)
  return value
}

/**
 * The part of ICU's syntax that the app's messages use: `{name}`, the `styles`, `select`, and `plural` with `=0` and `#`.
 * A full parser would be the fourth heaviest thing at start. A test holds every message to FormatJS's reading of it.
 */
export function compilePattern(source: string, { styles, pluralOf }: Conventions): Pattern {
  const tokens = source
    .split(/([{}#])/)
    .filter(Boolean)
    .reverse()

  /** Up to the closing brace, or the end. `counted` is the name of the value that `#` stands for. */
  function sequence(counted?: string): Pattern {
    const parts: Pattern[] = []
    for (let token = tokens.pop(); token && token !== '}'; token = tokens.pop()) {
      const text = token
      if (text === '{') parts.push(argument())
      else parts.push(text === '#' && counted ? styled(counted, 'number') : () => text)
    }
    return (values) => parts.reduce((text, part) => text + part(values), '')
  }

  function argument(): Pattern {
    const [name = '', ...rest] = (tokens.pop() ?? '').split(',').map((it) => it.trim())
    const [type, firstKey = ''] = rest
    if (type === 'plural' || type === 'select') return choice(name, type, firstKey)
    tokens.pop()
    return type ? styled(name, rest.join(', ')) : (values) => String(valueOf(values, name))
  }

  function styled(name: string, style: string): Pattern {
    const write = styles[style]
    if (!write) throw new SyntaxError(`Unknown style "${style}" in: ${source}`)
    return (values) => write(Number(valueOf(values, name)))
  }

  function choice(name: string, type: 'plural' | 'select', firstKey: string): Pattern {
    const cases = new Map<string, Pattern>()
    let key = firstKey
    for (let token = tokens.pop(); token && token !== '}'; token = tokens.pop()) {
      if (token === '{') cases.set(key, sequence(type === 'plural' ? name : undefined))
      else key = token.trim()
    }
    const other = cases.get('other')
    if (!other) throw new SyntaxError(`No "other" case in: ${source}`)
    return (values) => {
      const value = valueOf(values, name)
      const found =
        type === 'select'
          ? cases.get(String(value))
          : (cases.get(`=${value}`) ?? cases.get(pluralOf(Number(value))))
      return (found ?? other)(values)
    }
  }

  return sequence()
}
