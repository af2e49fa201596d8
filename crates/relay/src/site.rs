//! Serves a built site as `docs/deploying.md` asks of a host.

use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use tower_http::services::ServeDir;

/// Its files take the place of the site's own, and tell the page that there is a relay.
const WITH_RELAY: &str = "with-relay";

pub fn routes(site: &Path) -> Result<Router, String> {
    if !site.join("index.html").is_file() {
        return Err(format!(
            "{} has no index.html. Give --site the folder that scripts/build writes.",
            site.display()
        ));
    }
    // Over plain HTTP a browser takes only gzip.
    let files = |folder: &Path| ServeDir::new(folder).precompressed_br().precompressed_gzip();
    let files = files(&site.join(WITH_RELAY)).fallback(files(site));
    Ok(Router::new().fallback_service(files).layer(middleware::from_fn(add_headers)))
}

async fn add_headers(mut request: Request, next: Next) -> Response {
    let is_versioned = request.uri().path().starts_with("/app-");
    // A copy from a plain host at this address, or of a later release, may be newer and is still not this file.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = next.run(request).await;
    let is_for_good = is_versioned && response.status().as_u16() < 400;
    let caching = if is_for_good { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    response
}
