"""The keys that PDF/X-1a asks for, and saving a file that pikepdf has changed."""

from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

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
    intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX, OutputConditionIdentifier=profile.condition)
    is_default = profile.condition == Profile().condition
    if profile.icc:
        from printkit.press.icc import load_icc

        icc = load_icc(profile.icc)
        intent.DestOutputProfile = pdf.make_stream(icc.data, N=4)
        intent.Info = icc.description
        if is_default:
            # Nobody has said that the shop's profile describes the registered condition.
            intent.OutputConditionIdentifier = "Custom"
    else:
        intent.RegistryName = "http://www.color.org"
        intent.Info = "Japan Color 2001 Coated" if is_default else profile.condition
    return intent
