import io
import zipfile


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    """A name given as bytes is stored as it is, with no UTF-8 flag."""
    buffer, raw_names = io.BytesIO(), {}
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in files.items():
            if isinstance(name, bytes):
                stand_in = str(len(raw_names)).ljust(len(name), "~")
                raw_names[stand_in.encode()] = name
                archive.writestr(stand_in, data)
            else:
                archive.writestr(name, data)
    whole = buffer.getvalue()
    for stand_in, name in raw_names.items():
        whole = whole.replace(stand_in, name)
    return whole
