from whitenoise.storage import CompressedManifestStaticFilesStorage


class SiteStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes and compresses static files, following the imports between ES modules too."""

    support_js_module_import_aggregation = True
