"""The keys that PDF/X-1a asks for, and saving a file that pikepdf has changed."""

from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from printkit.press.conditions import DEFAULT, REGISTERED
from printkit.press.profiles import Profile


def with_pdfx_keys(data: bytes, profile: Profile) -> bytes:
    with pikepdf.open(BytesIO(data)) as pdf:
        pdf.docinfo.GTS_PDFXVersion = "PDF/X-1:2001"
        pdf.docinfo.GTS_PDFXConformance = "PDF/X-1a:2001"
        pdf.docinfo.Trapped = Name("/False")
        pdf.Root.OutputIntents = [_output_intent(pdf, profile)]
        return saved(pdf, "1.3")


def saved(pdf: pikepdf.Pdf, version: str = "") -> bytes:
    data = BytesIO()
    pdf.save(data, deterministic_id=True, force_version=version)
    return data.getvalue()


def _output_intent(pdf: pikepdf.Pdf, profile: Profile) -> Dictionary:
    intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX)
    # Unless the author says so, a shop's profile is not taken to describe a registered condition.
    name = profile.condition or ("Custom" if profile.icc else DEFAULT)
    intent.OutputConditionIdentifier = name
    if name in REGISTERED:
        intent.RegistryName, intent.Info = "http://www.color.org", REGISTERED[name]
    if profile.icc:
        from printkit.press.icc import load_icc

        if (icc := load_icc(profile.icc)).fits_pdfx:
            intent.DestOutputProfile, intent.Info = pdf.make_stream(icc.data, N=4), icc.description
    return intent
