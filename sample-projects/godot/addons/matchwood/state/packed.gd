extends RefCounted
## Reads a mission's Base64 arrays, and its lists of records.


static func bytes(text: Variant) -> PackedByteArray:
	return Marshalls.base64_to_raw(str(text)) if text else PackedByteArray()


static func floats(text: Variant) -> PackedFloat64Array:
	return bytes(text).to_float64_array()


static func ints(text: Variant) -> PackedInt32Array:
	return bytes(text).to_int32_array()


static func by_id(records: Variant) -> Dictionary[String, Dictionary]:
	var table: Dictionary[String, Dictionary] = {}
	for record: Dictionary in records:
		table[record["id"]] = record
	return table


## A record that a mission gives as null where it is not set is then empty.
static func optional(record: Variant) -> Dictionary:
	return record if record is Dictionary else {}
