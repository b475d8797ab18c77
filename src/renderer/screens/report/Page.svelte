<script lang="ts">
  const { html, title, frame }: { html: string; title: string; frame: (window: Window) => void } = $props();

  // The frame inherits the window's policy, which forbids style elements. So it is handed the same rules as a sheet.
  const styleElement = /<style>(.*?)<\/style>/s;

  function dress({ currentTarget }: Event): void {
    const view = (currentTarget as HTMLIFrameElement).contentDocument?.defaultView;
    if (!view) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styleElement.exec(html)?.[1] ?? '');
    view.document.adoptedStyleSheets = [sheet];
    frame(view);
  }
</script>

<!-- A new frame for each text: changing a frame's content would add to the history that Back walks. -->
{#key html}
  <iframe {title} srcdoc={html.replace(styleElement, '')} onload={dress}></iframe>
{/key}

<style>
  iframe {
    width: 100%;
    height: 100%;
    border: 0;
    background: #fff;
    color-scheme: light;
  }
</style>
