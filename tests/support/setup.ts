import fc from 'fast-check'

fc.configureGlobal({ seed: 117, numRuns: 100 })
