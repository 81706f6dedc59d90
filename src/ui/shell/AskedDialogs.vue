<script setup lang="ts">
import { useBands } from '@/ui/features/miniatures/bands'
import { usePrinting } from '@/ui/features/print/printing'
import { usePosts } from '@/ui/features/post/posts'
import { useBulk } from '@/ui/features/cast/bulk'
import { useImports } from '@/ui/features/import/imports'
import { useFiles } from '@/ui/features/export/files'
import { usePackReview } from '@/ui/features/library/pack-review'
import { useDice } from '@/ui/features/dice/dice'
import { useTables } from '@/ui/features/import/tables/tables'
import { onDemand } from '@/ui/features/workspace/on-demand'

const MoveDialog = onDemand(() => import('@/ui/features/cast/MoveDialog.vue'))
const TagDialog = onDemand(() => import('@/ui/features/cast/TagDialog.vue'))
const ExportDialog = onDemand(() => import('@/ui/features/export/ExportDialog.vue'))
const SquadDialog = onDemand(() => import('@/ui/features/export/SquadDialog.vue'))
const ReviewDialog = onDemand(() => import('@/ui/features/import/ReviewDialog.vue'))
const PackReviewDialog = onDemand(() => import('@/ui/features/library/PackReviewDialog.vue'))
const EnlistDialog = onDemand(() => import('@/ui/features/miniatures/EnlistDialog.vue'))
const PostDialog = onDemand(() => import('@/ui/features/post/PostDialog.vue'))
const CsvDialog = onDemand(() => import('@/ui/features/import/tables/CsvDialog.vue'))
const DiePrompt = onDemand(() => import('@/ui/features/dice/DiePrompt.vue'))
const PrintDialog = onDemand(() => import('@/ui/features/print/PrintDialog.vue'))

const bands = useBands()
const bulk = useBulk()
const files = useFiles()
const imports = useImports()
const packs = usePackReview()
const tables = useTables()
const posts = usePosts()
const dice = useDice()
const printing = usePrinting()
</script>

<!-- The dialogs that a store opens from any screen. -->
<template>
  <PrintDialog v-if="printing.job" :job="printing.job" @close="printing.job = null" />
  <MoveDialog v-if="bulk.asking?.deed === 'move'" :ids="bulk.asking.ids" @close="bulk.asking = null" />
  <TagDialog v-else-if="bulk.asking" :ids="bulk.asking.ids" @close="bulk.asking = null" />
  <CsvDialog v-if="tables.exporting" :ids="tables.exporting" @close="tables.exporting = null" />
  <PostDialog v-if="posts.subject" :subject="posts.subject" @close="posts.subject = null" />
  <EnlistDialog v-if="bands.enlisting" :squad-id="bands.enlisting.squadId" @close="bands.enlisting = null" />
  <SquadDialog v-if="files.choosingSquad" @close="files.choosingSquad = false" />
  <ExportDialog v-if="files.exporting" :parcel="files.exporting" @close="files.exporting = null" />
  <ReviewDialog v-if="imports.review" :review="imports.review" @close="imports.review = null" />
  <PackReviewDialog v-if="packs.review" :review="packs.review" @close="packs.review = null" />
  <DiePrompt v-if="dice.question" :need="dice.question.need" @answer="dice.question.answer($event)" />
</template>
