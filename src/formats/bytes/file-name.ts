import { trim } from 'es-toolkit'
import filenamify from 'filenamify/browser'

/** A file name from a user's text that every system accepts and that cannot name a folder. */
export function fileName(text: string, extension: string): string {
  const words = filenamify(text, { replacement: ' ', maxLength: 60 }).replace(/\s+/g, ' ')
  // "!" is what the library makes of nothing. Trimming may bare a name that Windows reserves, hence the second pass.
  return filenamify(`${words === '!' ? 'Matricule' : trim(words, ['.', ' '])}.${extension}`)
}

/** Names the files of one folder, numbering those that would clash, even on a disk that ignores case. */
export function fileNamer(extension: string, isTaken?: (name: string) => boolean): (text: string) => string {
  const given = new Set<string>()
  return (text) => {
    let name = fileName(text, extension)
    const stem = name.slice(0, -extension.length - 1)
    for (let count = 2; given.has(name.toLowerCase()) || isTaken?.(name); count++)
      name = `${stem} (${count}).${extension}`
    given.add(name.toLowerCase())
    return name
  }
}

export const fileStem = (name: string): string => name.replace(/\.\w+$/, '')
