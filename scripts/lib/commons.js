// A stand-in for Wikimedia Commons, for the tests and the benchmark. It follows the API's documentation, as
// `docs/library.md` lists it, and is as strict as that.

const API = "https://commons.wikimedia.org/w/api.php";
const THUMBNAILS = "https://upload.wikimedia.org/";
const WIDTHS = [330, 500, 960, 1280, 1920, 3840];
const CORS = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "api-user-agent",
  "access-control-expose-headers": "retry-after",
};

export const COMMONS_HOSTS = [API, THUMBNAILS];

/** @typedef {{ name: string, title?: string, artist?: string, body: Buffer, width?: number, height?: number }} File */
/** @typedef {Parameters<import("@playwright/test").Route["fulfill"]>[0]} Answer */

/** @param {File} file
 * @param {number} index
 * @param {number} wanted */
function pageOf({ name, title, artist = "A. Painter", width = 6000, height = 4000 }, index, wanted) {
  const served = WIDTHS.find((standard) => standard >= wanted) ?? width;
  const extmetadata = {
    ...(title && { ObjectName: { value: title } }),
    Artist: { value: artist },
    LicenseShortName: { value: "CC BY-SA 4.0" },
    LicenseUrl: { value: "https://creativecommons.org/licenses/by-sa/4.0" },
  };
  const thumburl = `${THUMBNAILS}${served < width ? served : "original"}/${encodeURIComponent(name)}`;
  const descriptionshorturl = `https://commons.wikimedia.org/w/index.php?curid=${index}`;
  const imageinfo = [{ width, height, mime: "image/jpeg", thumburl, descriptionshorturl, extmetadata }];
  return { ns: 6, title: `File:${name}`, index, imageinfo };
}

/** A search finds every file, unless it begins with "nothing".
 * @param {File[]} files
 * @param {URLSearchParams} query */
function answerTo(files, query) {
  const get = (/** @type {string} */ key) => query.get(key) ?? "";
  const page = (/** @type {File} */ file) => pageOf(file, files.indexOf(file) + 1, Number(get("iiurlwidth")));
  if (query.has("titles")) {
    const file = files.find(({ name }) => `File:${name}` === get("titles").replaceAll("_", " "));
    return { query: { pages: [file ? page(file) : { ns: 6, title: get("titles"), missing: true }] } };
  }
  if (get("gsrsearch").replace(/-?incategory:\S+/g, "").length > 300)
    return { error: { code: "cirrussearch-query-too-long-with-exemptions", info: "Search request is too long." } };
  if (get("gsrsearch").startsWith("nothing")) return { batchcomplete: true };
  const from = query.has("continue") ? Number(get("gsroffset")) : 0;
  const to = from + Number(get("gsrlimit"));
  return {
    ...(to < files.length && { continue: { gsroffset: to, continue: "gsroffset||" } }),
    // They come in no order.
    query: { pages: files.slice(from, to).map(page).reverse() },
  };
}

/** @param {import("@playwright/test").BrowserContext} context
 * @param {File[]} files */
export async function standInForCommons(context, files) {
  const commons = {
    /** @type {import("@playwright/test").Request[]} */
    requests: [],
    /** Set it to have the API give this answer, drop the line, or never answer.
     * @type {Answer | "abort" | "hang" | undefined} */
    trouble: undefined,
  };
  await context.route(/^https:\/\/(commons|upload)\.wikimedia\.org\//, (route) => {
    const { pathname, searchParams, href } = new URL(route.request().url());
    commons.requests.push(route.request());
    if (commons.trouble === "hang") return undefined;
    if (commons.trouble === "abort") return route.abort();
    if (href.startsWith(THUMBNAILS)) {
      const [, width, name] = pathname.split("/");
      const file = files.find((other) => other.name === decodeURIComponent(name));
      if (!file || width === "original") return route.fulfill({ status: file ? 429 : 404, headers: CORS });
      return route.fulfill({ body: file.body, contentType: "image/jpeg", headers: CORS });
    }
    if (searchParams.get("origin") !== "*") return route.abort();
    const answer = commons.trouble ?? { json: answerTo(files, searchParams) };
    return route.fulfill({ ...answer, headers: { ...CORS, ...answer.headers } });
  });
  return commons;
}
