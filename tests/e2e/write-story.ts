import { writeFileSync } from 'node:fs'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { story } from '@tests/support/story'

// Usage: write-story.ts FILE
const records = story.map((it) =>
  it.type === 'campaign' ? { ...it, data: { ...it.data, whole: true } } : it,
)
writeFileSync(process.argv[2], writeMatricule({ content: 'characters', records }))
