const MAX_STEM_LENGTH = 60
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A file name from a user's text that every system accepts and that cannot name a folder. */
export function fileName(text: string, extension: string): string {
  const cleaned = text.replace(/[\p{C}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ')
  const stem =
    [...cleaned]
      .slice(0, MAX_STEM_LENGTH)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '') || 'Matricule'
  return `${RESERVED_ON_WINDOWS.test(stem) ? '_' : ''}${stem}.${extension}`
}

/** Names the files of one folder, numbering those that would clash, even on a disk that ignores case. */
export function fileNamer(extension: string, isTaken?: (name: string) => boolean): (text: string) => string {
  const given = new Set<string>()
  return (text) => {
    let name = fileName(text.normalize('NFC'), extension)
    const stem = name.slice(0, -extension.length - 1)
    for (let count = 2; given.has(name.toLowerCase()) || isTaken?.(name); count++)
      name = `${stem} (${count}).${extension}`
    given.add(name.toLowerCase())
    return name
  }
}
