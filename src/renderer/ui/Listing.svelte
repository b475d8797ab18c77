<script lang="ts">
  const { text, label }: { text: string; label: string } = $props();
</script>

<textarea class="code" readonly spellcheck="false" aria-label={label} value={text}></textarea>

<style>
  textarea {
    width: 100%;
    height: 50vh;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--canvas);
    color: inherit;
    line-height: 1.5;
    resize: none;
  }
</style>
