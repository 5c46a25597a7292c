// @ts-check
// The service worker's store. Files are named after their content, so all builds share one cache,
// and a page that an update has overtaken still finds its own.

export class OfflineCache {
  #build;
  #scope;
  #name;

  /**
   * @param {import("./offer.js").Build} build
   * @param {string} scope the site's root; an origin may have other sites beside it
   */
  constructor(build, scope) {
    this.#build = build;
    this.#scope = scope;
    this.#name = `golf ${scope}`;
  }

  /**
   * Fetches whatever the cache lacks. Rejects unless the host has the whole of this build, which it
   * may not in mid-upload.
   */
  async fill() {
    const { files, page, manifest, version } = this.#build;
    await this.#keep(files);
    const cache = await caches.open(this.#name);
    for (const name of [manifest, page]) {
      if (await cache.match(this.#ofThisBuild(name))) continue;
      const response = await bare(await fetched(this.#address(name), { cache: "reload" }));
      // A host may add to a page, so it is known by its version and not by a hash.
      if (name === page && !(await response.clone().text()).includes(version))
        throw new Error("the host has another build's page");
      await cache.put(this.#ofThisBuild(name), response);
    }
  }

  fillForCaddie() {
    return this.#keep(this.#build.caddieFiles);
  }

  page() {
    return this.#match(this.#ofThisBuild(this.#build.page));
  }

  /**
   * Whatever was not fetched beforehand is kept once it has been needed.
   * @param {Request} request
   */
  async file(request) {
    const isManifest = request.url === this.#address(this.#build.manifest);
    const kept = await this.#match(isManifest ? this.#ofThisBuild(request.url) : request.url);
    if (kept) return kept;
    const response = await fetch(request);
    if (!response.ok || isManifest || response.headers.get("Content-Type")?.includes("html"))
      return response;
    const copy = response.clone();
    Promise.all([caches.open(this.#name), bare(copy)])
      .then(([cache, whole]) => cache.put(request.url, whole))
      .catch(() => {}); // with no room, it is fetched again next time
    return response;
  }

  /**
   * Drops what belongs to other builds.
   * @param {() => boolean} isSafe asked at the last moment
   */
  async tidy(isSafe) {
    const { files, caddieFiles, page, manifest } = this.#build;
    const wanted = new Set([
      ...Object.keys({ ...files, ...caddieFiles }).map((name) => this.#address(name)),
      ...[page, manifest].map((name) => this.#ofThisBuild(name)),
    ]);
    const cache = await caches.open(this.#name);
    const others = (await cache.keys()).filter(({ url }) => !wanted.has(url));
    // Earlier builds kept a copy of Python's memory there.
    await caches.delete(`golf memory ${this.#scope}`);
    if (isSafe()) await Promise.all(others.map((request) => cache.delete(request)));
  }

  /** @param {Record<string, string>} files each with its integrity */
  async #keep(files) {
    const cache = await caches.open(this.#name);
    for (const [name, integrity] of Object.entries(files)) {
      const address = this.#address(name);
      if (await cache.match(address)) continue;
      // The browser's own cache may hold a bad copy.
      const response = await fetched(address, { integrity, cache: "force-cache" }).catch(() =>
        fetched(address, { integrity, cache: "reload" }),
      );
      await cache.put(address, await bare(response));
    }
  }

  /** @param {string} address */
  #match(address) {
    return caches.match(address, { cacheName: this.#name });
  }

  /** @param {string} name */
  #address(name) {
    return new URL(name, this.#scope).href;
  }

  /** @param {string} name of a file that has the same name in every build */
  #ofThisBuild(name) {
    return `${this.#address(name)}?${this.#build.version}`;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function fetched(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

/**
 * A copy with no redirect behind it and no Vary, either of which would keep it from being used.
 * @param {Response} response
 */
async function bare(response) {
  const headers = new Headers(response.headers);
  for (const name of ["Vary", "Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(await response.blob(), { headers });
}
