//! A sentence in the OpenAPI document.

use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, OneOfBuilder, Schema, Type};
use utoipa::openapi::{Ref, RefOr};
use utoipa::{PartialSchema, ToSchema};

use crate::Sentence;

impl ToSchema for Sentence {}

impl PartialSchema for Sentence {
    fn schema() -> RefOr<Schema> {
        let of = |kind| ObjectBuilder::new().schema_type(kind);
        // Spelt out twice, because TypeScript refuses a generated type that is a list of itself.
        let single = || {
            OneOfBuilder::new()
                .item(of(Type::String))
                .item(of(Type::Integer))
                .item(Ref::from_schema_name(Self::name()))
        };
        let list = ArrayBuilder::new().items(RefOr::T(Schema::OneOf(single().build())));
        let args = of(Type::Object)
            .description(Some(
                "What fills its gaps, by name: literal text or a selector's word, a number, \
                 another sentence, or a list of those. Left out when there is none.",
            ))
            .additional_properties(Some(Schema::OneOf(single().item(list).build())));
        of(Type::Object)
            .description(Some(
                "The text beside it as data, for a client to render in its own language. A client \
                 that lacks one of its keys shows the text.",
            ))
            .property("key", of(Type::String).description(Some("Its key in the Fluent catalogue.")))
            .required("key")
            .property("args", args)
            .into()
    }
}
