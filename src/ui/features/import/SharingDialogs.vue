<script setup lang="ts">
import { useFiles } from '@/ui/features/export/files'
import { usePackReview } from '@/ui/features/library/pack-review'
import { onDemand } from '@/ui/features/workspace/on-demand'
import DropOverlay from './DropOverlay.vue'
import { useImports } from './imports'

const ExportDialog = onDemand(() => import('@/ui/features/export/ExportDialog.vue'))
const PackReviewDialog = onDemand(() => import('@/ui/features/library/PackReviewDialog.vue'))
const ReviewDialog = onDemand(() => import('./ReviewDialog.vue'))
const SquadDialog = onDemand(() => import('@/ui/features/export/SquadDialog.vue'))

const files = useFiles()
const imports = useImports()
const packs = usePackReview()
</script>

<template>
  <SquadDialog v-if="files.choosingSquad" @close="files.choosingSquad = false" />
  <ExportDialog v-if="files.exporting" :parcel="files.exporting" @close="files.exporting = null" />
  <ReviewDialog v-if="imports.review" :review="imports.review" @close="imports.review = null" />
  <PackReviewDialog v-if="packs.review" :review="packs.review" @close="packs.review = null" />
  <DropOverlay />
</template>
