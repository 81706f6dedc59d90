/** Apart from the reader, which the first screen does without. */
export const FILE_EXTENSION = 'matricule'
