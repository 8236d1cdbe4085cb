"""Everything that a build reads."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from ..i18n.translations import Catalogs, Translations
from ..problems import Report, noting, stop_on
from .atlas import Atlas, make_atlas
from .corpora import Corpora, read_corpora
from .layers import Layers
from .measurements import MEASURED, Measured, read_measured
from .settings import Settings, read_settings


@dataclass(frozen=True)
class Project:
    """There is a catalog for each published language, in their order.

    `ever_measured` also has the tokenizers that site.yml leaves out, since chapters name some.
    """

    layers: Layers
    settings: Settings
    corpora: Corpora
    catalogs: Catalogs
    ever_measured: Mapping[str, Measured]
    report: Report

    @cached_property
    def measured(self) -> dict[str, Measured]:
        """For each tokenizer in site.yml. It is empty if that has not been measured as it is."""
        return {name: self.ever_measured.get(name, Measured()) for name in self.settings.tokenizers}

    @cached_property
    def atlas(self) -> Atlas:
        return make_atlas(self.layers, self.corpora, self.measured)


def read_project(layers: Layers, codes: Collection[str] | None = None) -> Project:
    """Given languages' `codes`, the strings of the others wait until they are asked for."""
    report = Report()
    settings = read_settings(layers, report)
    with noting(report.mistakes):
        corpora = read_corpora(layers, settings, report)
    with noting(report.mistakes):
        catalogs = Catalogs(Translations(layers, settings, report), settings.languages)
        catalogs.read(codes)
    with noting(report.mistakes):
        measured = read_measured(layers.stack(MEASURED), layers.root)
    stop_on(report.mistakes)
    return Project(layers, settings, corpora, catalogs, measured, report)
